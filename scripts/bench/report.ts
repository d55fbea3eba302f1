export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 2 : 0 });
}

/** Prints a figure beside its limit, and says whether it is within it. */
export function within(name: string, value: number, limit: number): boolean {
  const met = value <= limit;
  console.log(`${name.padEnd(52)}${figure(value).padStart(11)}   at most ${figure(limit)}${met ? "" : "   MISSED"}`);
  return met;
}
