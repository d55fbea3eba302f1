const CODES = { bold: 1, dim: 2, inverse: 7, red: 31, green: 32, yellow: 33, blue: 94, magenta: 35, cyan: 36 };

export type Style = keyof typeof CODES;

export type Paint = (text: string, ...styles: Style[]) => string;

export const unpainted: Paint = (text) => text;

const painted: Paint = (text, ...styles) =>
  styles.length > 0 ? `\x1b[${styles.map((style) => CODES[style]).join(";")}m${text}\x1b[0m` : text;

/** Colour, unless `NO_COLOR` is set to anything but the empty string. */
export function terminalPaint(): Paint {
  return process.env.NO_COLOR ? unpainted : painted;
}
