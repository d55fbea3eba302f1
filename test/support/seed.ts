const DEFAULT_SEED = 20_261_225;

function readSeed(text) {
  if (text === undefined || text.trim() === "") return DEFAULT_SEED;
  if (!/^\d{1,9}$/.test(text.trim())) throw new Error(`SEED must be a whole number of up to 9 digits, not "${text}".`);
  return Number(text);
}

/** What every property test starts from: `SEED` in the environment, or a fixed one so that CI is repeatable. */
export const SEED = readSeed(process.env.SEED);

console.log(`Property tests use SEED=${SEED}`);
