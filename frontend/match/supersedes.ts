interface Moment {
  version: number;
  reorgs: number;
  chainTime: number;
  status: string;
}

/** Whether `next` may replace what is shown. A reorg raises the version too; presence changes within one. */
export function supersedes(next: Moment, shown: Moment | null): boolean {
  if (shown === null) return true;
  if (shown.status === "FINISHED" && next.reorgs <= shown.reorgs) return false;
  return next.version > shown.version || (next.version === shown.version && next.chainTime >= shown.chainTime);
}
