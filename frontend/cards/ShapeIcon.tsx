import type { ReactElement } from "react";
import type { Shape } from "../../client/game/cards";

/** Each fits a box from -50 to 50, sized so that all five look equally heavy. */
export const SHAPE_PATHS: Record<Shape, string> = {
  circle: "M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0Z",
  triangle: "M0-46L50 42H-50Z",
  cross: "M-17-47H17V-17H47V17H17V47H-17V17H-47V-17H-17Z",
  square: "M-41-41H41V41H-41Z",
  star: "M0-48L13.5-14.6L49.5-12.1L21.9 11.1L30.6 46.1L0 27L-30.6 46.1L-21.9 11.1L-49.5-12.1L-13.5-14.6Z",
};

/** A shape in the colour of the text around it. It is decoration: name the shape in words beside it. */
export function ShapeIcon({ shape, size = "1em" }: { shape: Shape; size?: number | string }): ReactElement {
  return (
    <svg className="shape-icon" viewBox="-50 -50 100 100" width={size} height={size} aria-hidden="true">
      <path d={SHAPE_PATHS[shape]} fill="currentColor" />
    </svg>
  );
}
