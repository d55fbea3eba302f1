/** Gives numbers from 0 up to but not including 1. Never fit for keys or for a shuffle on chain. */
export type Random = () => number;

/** The same parts always give the same stream, and different parts unrelated ones. */
export function seededRandom(...parts: (string | number)[]): Random {
  let state = 0;
  for (const character of JSON.stringify(parts)) state = mix(state + character.charCodeAt(0) + 1);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (mix(state) >>> 0) / 2 ** 32;
  };
}

/** MurmurHash3's 32-bit finalizer. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

export function randomIndex(length: number, random: Random): number {
  return Math.floor(random() * length);
}

/** Shuffles in place. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = randomIndex(last + 1, random);
    const item = items[last] as Item;
    items[last] = items[other] as Item;
    items[other] = item;
  }
  return items;
}

/** A standard normal variate, by Box and Muller's transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}
