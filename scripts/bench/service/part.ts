/** Runs one part of the benchmark, which resolves to whether it met its target. `small` is for trying it out. */
export function runPart(part: (small: boolean) => Promise<boolean>): void {
  part(process.argv.includes("--small")).then(
    (met) => process.exit(met ? 0 : 1),
    (error) => {
      console.error(error);
      process.exit(1);
    },
  );
}
