import { type RefObject, type UIEvent, useLayoutEffect, useRef } from "react";

const NEAR_END_PIXELS = 40;

interface Scroller {
  ref: RefObject<HTMLDivElement | null>;
  onScroll: (event: UIEvent<HTMLElement>) => void;
}

/** Props for a scrolling list that stays at its newest line, unless the reader has scrolled back. */
export function useStickToEnd(): Scroller {
  const ref = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    const stick = (): void => {
      if (atEnd.current) list.scrollTop = list.scrollHeight;
    };
    const observer = new ResizeObserver(stick);
    for (const box of [list, ...list.children]) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return {
    ref,
    onScroll({ currentTarget: list }) {
      atEnd.current = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PIXELS;
    },
  };
}
