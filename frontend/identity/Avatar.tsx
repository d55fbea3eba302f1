import type { ReactElement } from "react";
import { SHAPES } from "../../client/game/cards";
import { ShapeIcon } from "../cards/ShapeIcon";
import { Icon } from "../components/Icon";
import "./identity.css";

/** The dyes of wax prints: indigo, palm, camwood, ochre, teal, plum, rust. */
const DYES = ["#33429c", "#16724a", "#b02a4a", "#a86a08", "#0f7280", "#7a3a93", "#b84a1c"];

/** A mark that an address always gets, to tell players apart at a glance. Sized by `--avatar-size`. */
export function Avatar({ address, bot = false }: { address: string; bot?: boolean }): ReactElement {
  const number = parseInt(address.slice(-6), 16);
  return (
    <span className="avatar" style={{ background: DYES[number % DYES.length] }} aria-hidden="true">
      {bot ? <Icon name="bot" /> : <ShapeIcon shape={SHAPES[number % SHAPES.length]!} />}
    </span>
  );
}
