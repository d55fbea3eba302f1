import type { ReactElement } from "react";

const W = "M-47-9c3-8 11-9 10 0c-1 10-3 21 2 26c6-3 10-14 12-24c-1 10-1 20 4 24c8-4 12-21 9-33";
const HOT =
  "M2-19c-2 11-3 24-4 36M-1 8c3-9 12-12 12-3c0 5-2 12 3 12M27-1c-9 0-11 18-2 18s11-18 2-18Z" +
  "M44-12c-1 9-3 19-2 25c1 5 6 5 9 1M38-1h13";

/** The hand-lettered "Whot" of the deck, about 104 by 42 around the origin. Strokes, so it needs no font. */
export function WhotScript({ transform = "", initial }: { transform?: string; initial?: boolean }): ReactElement {
  return (
    <path
      d={initial ? W : W + HOT}
      transform={`${transform} skewX(-9) translate(${initial ? 28 : -2})`}
      fill="none"
      stroke="currentColor"
      strokeWidth={initial ? 6.5 : 5.2}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}
