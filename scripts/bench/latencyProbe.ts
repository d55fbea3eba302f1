// Runs in each page, before the app. Two pages share no clock but the machine's, so instants are read from that.

/** When things last happened in a page. All but `clicked` keep their first value since `arm`. */
export interface Marks {
  clicked?: number;
  /** The page handed a signed request to `fetch`. */
  sent?: number;
  /** A socket brought the match's state. */
  heard?: number;
  /** The frame that first showed another count of the opponent's cards, or another top card, was drawn. */
  painted?: number;
}

export interface Probe {
  marks: Marks;
  arm(): void;
  /** Resolves with the marks once `painted` is among them. */
  seen: Promise<Marks>;
}

declare global {
  var probe: Probe;
}

function onShow(): string {
  const count = document.querySelector(".seat-count")?.firstChild?.textContent;
  return `${count} ${document.querySelector(".pile .heap-label")?.textContent}`;
}

function arm(): void {
  const marks: Marks = (probe.marks = {});
  const before = onShow();
  probe.seen = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (onShow() === before) return;
      observer.disconnect();
      // A task that is posted from a frame's callback runs once that frame has been drawn.
      const drawn = (): void => resolve(Object.assign(marks, { painted: Date.now() }));
      requestAnimationFrame(() => setTimeout(drawn));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

globalThis.probe = { marks: {}, arm, seen: Promise.resolve({}) };

addEventListener(
  "click",
  ({ timeStamp }) => (probe.marks.clicked = Date.now() - (performance.now() - timeStamp)),
  true,
);

const plainFetch = fetch;
globalThis.fetch = (resource, options) => {
  if (String(options?.body).includes("mutation Relay")) probe.marks.sent ??= Date.now();
  return plainFetch(resource, options);
};

globalThis.WebSocket = class extends WebSocket {
  constructor(url: string | URL, protocols?: string | string[]) {
    super(url, protocols);
    this.addEventListener("message", ({ data }) => {
      if (String(data).includes('"packed"')) probe.marks.heard ??= Date.now();
    });
  }
};
