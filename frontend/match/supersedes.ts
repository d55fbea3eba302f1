interface Moment {
  version: number;
  chainTime: number;
  status: string;
}

/** Whether `next` may replace what is shown. A reorg raises the version too; presence changes within one. */
export function supersedes(next: Moment, shown: Moment | null): boolean {
  if (shown === null) return true;
  if (shown.status === "FINISHED") return false;
  return next.version > shown.version || (next.version === shown.version && next.chainTime >= shown.chainTime);
}
