// Turns an IP address into the key that rate limits count it under.

import { isIPv6 } from "node:net";

const GROUPS = 8;
const IPV4_MAPPED = "0:0:0:0:0:ffff";

/** The eight groups of an IPv6 address. `URL` writes them in one way: in lower case, with no leading zero or dotted part. */
function groupsOf(address: string): string[] {
  const canonical = new URL(`http://[${address}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = canonical.split("::").map((part) => part.split(":").filter(Boolean));
  return [...head, ...Array<string>(GROUPS - head.length - tail.length).fill("0"), ...tail];
}

/**
 * What a rate limit counts an address as: an IPv4 address, or the /64 of an IPv6 one, since a household has all of that
 * range. A port, which some proxies add, and a zone are left out.
 */
export function addressKey(given: string): string {
  const address = given.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2").replace(/%.*/, "");
  if (!isIPv6(address)) return address;
  const groups = groupsOf(address);
  if (groups.slice(0, 6).join(":") !== IPV4_MAPPED) return `${groups.slice(0, 4).join(":")}::/64`;
  const words = groups.slice(6).map((group) => Number.parseInt(group, 16));
  return words.flatMap((word) => [word >> 8, word & 0xff]).join(".");
}
