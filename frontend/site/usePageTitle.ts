import { useEffect } from "react";

/** Names the tab. */
export function usePageTitle(text: string): void {
  useEffect(() => {
    document.title = `${text} · Whot`;
  }, [text]);
}
