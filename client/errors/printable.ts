/** Text from outside as one short line that can do nothing to a terminal. */
export function printable(text: string, length = 400): string {
  const shown = text.slice(0, length).replace(/\s+/g, " ").replace(/\p{C}/gu, "\uFFFD");
  return text.length > length ? `${shown}…` : shown;
}
