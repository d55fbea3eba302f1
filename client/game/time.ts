declare const unit: unique symbol;

/** Microseconds: a duration, or an instant since the Unix epoch. Exact in a `number` until the year 2255. */
export type Micros = number & { readonly [unit]: "Micros" };

/** Seconds, the unit of settings. A plain number fits, but `Micros` does not. */
export type Seconds = number & { readonly [unit]?: "Seconds" };

export const MICROS_PER_SECOND = 1_000_000;

export function micros(value: number | bigint): Micros {
  return Number(value) as Micros;
}

export function secondsToMicros(seconds: Seconds): Micros {
  return micros(Math.round(seconds * MICROS_PER_SECOND));
}

export function microsToSeconds(value: Micros): Seconds {
  return value / MICROS_PER_SECOND;
}
