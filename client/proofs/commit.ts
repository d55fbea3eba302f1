import { loadPoint, weightedSum, type LoadedPoint } from "./curve";
import { hashToCurve } from "./hashToCurve";
import type { Point } from "./point";

const generators: LoadedPoint[] = [];

/** A Pedersen commitment: generator 0 takes the blinder, and generator `j + 1` takes `values[j]`. */
export function commit(values: readonly bigint[], blinder: bigint): Point {
  while (generators.length <= values.length) generators.push(loadPoint(hashToCurve("generator", generators.length)));
  return weightedSum(generators.slice(0, values.length + 1), [blinder, ...values]);
}
