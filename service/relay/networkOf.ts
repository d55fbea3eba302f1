import { isIPv6 } from "node:net";

/** What counts as one visitor: an IPv4 address, or an IPv6 /64, since one household has all of that to choose from. */
export function networkOf(ip: string): string {
  const address = ip.split("%")[0]!;
  if (!isIPv6(address)) return address.slice(0, 64);
  const mapped = /^::ffff:([\d.]+)$/i.exec(address);
  if (mapped) return mapped[1]!;
  const [left = [], right = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const groups = [...left, ...Array<string>(8 - left.length - right.length).fill("0"), ...right];
  return `${groups.slice(0, 4).join(":")}::/64`;
}
