import { memo, type ReactElement } from "react";
import { SHAPES } from "../../client/game/cards";
import "./cards.css";
import { SHAPE_PATHS } from "./ShapeIcon";
import { WhotScript } from "./WhotScript";

/** The back of a card, sized like `CardFace`. It is decoration: say in words how many there are. */
export const CardBack = memo(function CardBack({ className }: { className?: string }): ReactElement {
  return (
    <svg className={`whot-card whot-card-back ${className ?? ""}`} viewBox="-50 -70 100 140" aria-hidden="true">
      <rect className="whot-card-stock" x="-49.5" y="-69.5" width="99" height="139" rx="8" />
      <rect className="whot-card-ink" x="-45" y="-65" width="90" height="130" rx="5" />
      <rect x="-40.5" y="-60.5" width="81" height="121" rx="2.5" fill="none" stroke="currentColor" strokeWidth=".7" />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <WhotScript transform="translate(0 -16) rotate(-8) scale(.64)" />
          {SHAPES.map((shape, place) => (
            <path key={shape} d={SHAPE_PATHS[shape]} transform={`translate(${13 * (place - 2)} -50) scale(.075)`} />
          ))}
        </g>
      ))}
    </svg>
  );
});
