/** An IP address as ipaddr.js parses it. */
interface Address {
  kind(): string;
  range(): string;
  toString(): string;
}

/** Azure's metadata service, the one that has a public address. */
const PUBLIC_METADATA = "168.63.129.16";

export const withoutBrackets = (host: string) => host.replace(/^\[|\]$/g, "");

/** Whether an address is one of the public internet's. */
export function isPublicAddress(address: Address): boolean {
  const written = address.toString();
  const isGlobal = address.kind() === "ipv4" ? written !== PUBLIC_METADATA : /^[23][\da-f]{3}:/.test(written);
  return isGlobal && address.range() === "unicast";
}

/** The header with which the web relay says that a name leads to a private address. */
export const RELAY_REFUSED = "X-Porch-Private-Address";

/** The header that tells the relay's own 502, for a host that did not answer, from a host's. */
export const RELAY_FAILED = "X-Porch-Unreachable";
