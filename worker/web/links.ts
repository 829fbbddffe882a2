import { type PageDocument, type PageNode, startOf, tidy } from "./readable.ts";

export interface Link {
  /** Absolute, with no fragment. */
  url: string;
  text: string;
  /** Every link to it is marked `rel="nofollow"`. */
  nofollow: boolean;
}

const MAX_ANCHORS = 5000;
const MAX_LINKS = 1000;
const MAX_NODES_READ = 50;
const MAX_URL_CHARACTERS = 2000;

/** An image or an icon is named by its attributes. */
function textOf(anchor: PageNode): string {
  const { nodes, text } = startOf(anchor, MAX_NODES_READ);
  const image = nodes.find(({ nodeName }) => nodeName.toLowerCase() === "img");
  const names = ["aria-label", "title", "alt"].map((name) => attributeOf(anchor, name));
  return [text, image && attributeOf(image, "alt"), ...names].map((text) => tidy(text ?? "")).find(Boolean) ?? "";
}

/** The parser keeps a name's case, which HTML ignores. */
export function attributeOf(node: PageNode, name: string): string | null {
  const written = node.getAttributeNames?.().find((own) => own.toLowerCase() === name);
  return written ? (node.getAttribute?.(written) ?? null) : null;
}

function target(href: string | null, base: string): string | null {
  const url = href === null || href.trim().startsWith("#") ? null : URL.parse(href, base);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  url.hash = "";
  return url.href.length <= MAX_URL_CHARACTERS ? url.href : null;
}

/** A page's http and https links, each once, in the page's order. `address` is where the page came from. */
export function linksOf(document: PageDocument, address: string): { links: Link[]; truncated: boolean } {
  const declared = [...document.querySelectorAll("base")].map((base) => attributeOf(base, "href")).find(Boolean);
  const base = target(declared ?? null, address) ?? address;
  const anchors = [...document.querySelectorAll("a, area")];
  const links = new Map<string, Link>();
  for (const anchor of anchors.slice(0, MAX_ANCHORS)) {
    const url = target(attributeOf(anchor, "href"), base);
    if (!url) continue;
    const known = links.get(url);
    const nofollow = /\bnofollow\b/i.test(attributeOf(anchor, "rel") ?? "") && (known?.nofollow ?? true);
    links.set(url, { url, text: known?.text || textOf(anchor), nofollow });
  }
  return {
    links: [...links.values()].slice(0, MAX_LINKS),
    truncated: anchors.length > MAX_ANCHORS || links.size > MAX_LINKS,
  };
}
