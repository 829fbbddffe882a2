import ipaddr from "ipaddr.js";
import { WebRefusal } from "./web-refusal.ts";

const MAX_URL_CHARACTERS = 2000;

/** Names that only a local network answers, and public services that resolve any name under them to a local address. */
const LOCAL_NAME =
  /(?:^|\.)(?:localhost|localdomain|local|internal|intranet|private|lan|home|corp|test|svc|arpa|onion|metadata\.goog|(?:nip|sslip|xip)\.io|(?:localtest|lvh|traefik)\.me|localhost\.direct)$/;

/** Azure's metadata service, the one that has a public address. */
const PUBLIC_METADATA = "168.63.129.16";

function isPublic(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, "");
  if (!ipaddr.isValid(bare)) return host.includes(".") && !LOCAL_NAME.test(host);
  const address = ipaddr.parse(bare);
  const isGlobal = address.kind() === "ipv4" ? bare !== PUBLIC_METADATA : /^[23][\da-f]{3}:/.test(bare);
  return isGlobal && address.range() === "unicast";
}

/**
 * The URL, if a web tool may request it. It is judged as parsed, which is also how it is fetched, so an address in
 * hex, octal or full-width digits has only one reading. `allowed` holds hosts, each with or without a port.
 */
export function checkAddress(written: string, allowed: readonly string[], base?: URL): URL {
  const url = written.length <= MAX_URL_CHARACTERS ? URL.parse(written, base?.href) : null;
  if (!url) throw new WebRefusal("bad_url", `That is not a URL of at most ${MAX_URL_CHARACTERS} characters.`);
  if (url.protocol !== "http:" && url.protocol !== "https:")
    throw new WebRefusal("not_http", `Only http and https URLs can be read, not ${url.protocol}`);
  if (url.username || url.password)
    throw new WebRefusal("credentials", "A URL that holds a user name or a password is not read.");

  const host = url.hostname.replace(/\.+$/, "");
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  if (!isPublic(host) && !allowed.some((entry) => entry === host || entry === `${host}:${port}`))
    throw new WebRefusal("private_address", `${host} is a private address. List it in FETCH_ALLOW_HOSTS to read it.`);
  url.hash = "";
  return url;
}
