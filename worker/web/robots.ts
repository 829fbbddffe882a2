import robotsParser from "robots-parser";
import type { Download } from "./download.ts";
import { attributeOf } from "./links.ts";
import type { PageDocument } from "./readable.ts";

/** The product token in the `User-Agent` header, as robots.txt names it. */
const AGENT = "porch";

/** RFC 9309 asks that at least 500 KiB be read. */
export const MAX_ROBOTS_BYTES = 512_000;

/** What one origin's robots.txt asks of this crawler. */
export interface Robots {
  allows(url: URL): boolean;
  delayMs: number;
}

export const NO_RULES: Robots = { allows: () => true, delayMs: 0 };

/** RFC 9309 compares with unreserved characters decoded, which the library leaves to its caller. */
const decodeUnreserved = (text: string) =>
  text.replace(/%[2-7][\da-f]/gi, (code) => {
    const character = decodeURIComponent(code);
    return /[\w.~-]/.test(character) ? character : code;
  });

/** Lines of other kinds, such as `Sitemap`, may not end a group, as they would for the library. */
const RULE_LINE = /^\s*(?:user-agent|allow|disallow|crawl-delay)\s*:/i;

export function readRobots(origin: string, { bytes, truncated }: Pick<Download, "bytes" | "truncated">): Robots {
  const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  // Half of an `Allow` line would allow more than the whole.
  const whole = (truncated ? lines.slice(0, -1) : lines).filter((line) => RULE_LINE.test(line));
  const rules = robotsParser(`${origin}/robots.txt`, decodeUnreserved(whole.join("\n")));
  return {
    // The library encodes brackets and bars in a rule, and not in the URL.
    allows: ({ pathname, search }) =>
      !rules.isDisallowed(origin + decodeUnreserved(pathname + search).replace(/[[\]|^`{}\\]/g, encodeURI), AGENT),
    delayMs: Math.max(0, rules.getCrawlDelay(AGENT) ?? 0) * 1000,
  };
}

/** Directives that have a value, and so look like the name of a crawler before a colon. */
const VALUED = /^(?:max-[\w-]+|unavailable_after)$/;

/** Those of an `X-Robots-Tag` header that are for every crawler, or follow this one's name. */
function headerDirectives(header: string): string[] {
  let isOurs = true;
  return header.split(",").flatMap((part) => {
    const [, name, rest = part] = /^\s*([\w-]+)\s*:(.*)/.exec(part) ?? [];
    if (name && !VALUED.test(name)) isOurs = name === AGENT;
    return isOurs && !VALUED.test(name ?? "") ? [rest.trim()] : [];
  });
}

/** What a page's own header and `<meta name="robots">` tags forbid. */
export function directivesOf(header: string, document?: PageDocument) {
  const tags = [...(document?.querySelectorAll("meta") ?? [])]
    .filter((tag) => ["robots", AGENT].includes(attributeOf(tag, "name")?.toLowerCase() ?? ""))
    .flatMap((tag) => (attributeOf(tag, "content") ?? "").toLowerCase().split(/(?<![\s,:])[\s,]+|,\s*/));
  const said = new Set([...headerDirectives(header.toLowerCase()), ...tags.map((directive) => directive.trim())]);
  return { noindex: said.has("noindex") || said.has("none"), nofollow: said.has("nofollow") || said.has("none") };
}
