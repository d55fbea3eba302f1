import type * as Mcl from "mcl-wasm";
import { GENERATOR, isValidPoint, type Point } from "./point";
import { checkKey } from "./scalar";

/** A point in the curve library's own form, which saves converting it again for each sum. */
export type LoadedPoint = Mcl.G1;

let loading: Promise<void> | undefined;
let loaded: typeof Mcl | undefined;

/**
 * Starts the WebAssembly curve library. Await it before any other function here or any prover; again is free. The
 * library is imported only now, so that a page that proves nothing does not download it.
 */
export function loadCurve(): Promise<void> {
  return (loading ??= import("mcl-wasm")
    .then(async (mcl) => {
      await mcl.init(mcl.BN_SNARK1);
      loaded = mcl;
    })
    .catch((error: unknown) => {
      // A download that failed may succeed next time.
      loading = undefined;
      throw error;
    }));
}

function library(): typeof Mcl {
  if (!loaded) throw new Error("The curve is not loaded yet: await loadCurve() first.");
  return loaded;
}

/** Refuses a point off the curve: its multiple would lie in a weaker group and could give the key away. */
export function loadPoint(point: Point): LoadedPoint {
  const mcl = library();
  if (!isValidPoint(point)) throw new RangeError(`(${point.x}, ${point.y}) is not a point of the curve.`);
  const result = new mcl.G1();
  result.setX(withValue(new mcl.Fp(), point.x));
  result.setY(withValue(new mcl.Fp(), point.y));
  result.setZ(withValue(new mcl.Fp(), 1n));
  return result;
}

function withValue<Element extends Mcl.Fp | Mcl.Fr>(element: Element, value: bigint): Element {
  element.setStr(value.toString(16), 16);
  return element;
}

/** The identity comes out as (0, 0), as from the EVM's precompiles. */
function unloadPoint(point: LoadedPoint): Point {
  const [, x = "0", y = "0"] = point.getStr(16).split(" ");
  return { x: BigInt(`0x${x}`), y: BigInt(`0x${y}`) };
}

export function multiply(point: Point, key: bigint): Point {
  const mcl = library();
  checkKey(key);
  return unloadPoint(mcl.mul(loadPoint(point), withValue(new mcl.Fr(), key)));
}

export function multiplyAll(points: readonly Point[], key: bigint): Point[] {
  return points.map((point) => multiply(point, key));
}

export function publicKey(key: bigint): Point {
  return multiply(GENERATOR, key);
}

/** The sum of each point times its scalar, which must be reduced. Much quicker than one multiplication a point. */
export function weightedSum(points: readonly LoadedPoint[], scalars: readonly bigint[]): Point {
  if (points.length === 0) return { x: 0n, y: 0n };
  const mcl = library();
  const weights = scalars.map((scalar) => withValue(new mcl.Fr(), scalar));
  return unloadPoint(mcl.mulVec([...points], weights));
}
