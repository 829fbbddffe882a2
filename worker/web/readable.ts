/** What is used of a DOM node. A Worker has no DOM types. */
export interface PageNode {
  nodeType: number;
  nodeName: string;
  textContent: string | null;
  childNodes: Iterable<PageNode>;
  getAttribute?(name: string): string | null;
  getAttributeNames?(): string[];
}

export interface PageDocument {
  querySelectorAll(selector: string): Iterable<PageNode>;
}

/** A heading, paragraph, list item or table row. */
export interface Block {
  text: string;
  /** The heading that it stands under. */
  heading: string;
  isHeading?: true;
}

export interface Readable {
  title: string;
  blocks: Block[];
  /** There was more markup than is parsed. */
  truncated: boolean;
}

/** A parsed tag takes about a kilobyte of a Worker's memory. */
const MAX_TAGS = 30_000;
const TEXT_NODE = 3;
const MAX_NODE_CHARACTERS = 2000;
/** Enough for a footnote's mark inside a link. */
const SUPERSCRIPT_NODES = 6;

const names = (list: string) => new Set(list.split(" "));
const UNSEEN = names("head title script style noscript template svg canvas iframe object select button dialog");
const FURNITURE = names("nav aside");
const FURNITURE_ROLES = names("navigation banner complementary search dialog");
const INLINE = names(
  "a abbr b bdi cite code data del em font i ins kbd label mark q s small span strong sub sup time u var wbr",
);
const ZONES = new Map<string, "link" | "main" | "margin">([
  ["a", "link"],
  ["main", "main"],
  ["article", "main"],
  ["header", "margin"],
  ["footer", "margin"],
]);
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?![.\d])/i;

/** One line of visible characters. */
export const tidy = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cf}]/gu, "")
    .trim();

/** A node's first `most` descendants, with their text. Reading all of it, for each of many nested tags, takes minutes. */
export function startOf(root: PageNode, most: number): { nodes: PageNode[]; text: string } {
  const nodes: PageNode[] = [];
  function add({ childNodes }: PageNode) {
    for (const child of childNodes) {
      if (nodes.length === most) return;
      nodes.push(child);
      add(child);
    }
  }
  add(root);
  const texts = nodes.filter(({ nodeType }) => nodeType === TEXT_NODE);
  return { nodes, text: texts.map(({ textContent }) => textContent?.slice(0, MAX_NODE_CHARACTERS)).join("") };
}

function isSkipped(node: PageNode, name: string): boolean {
  const attribute = (key: string) => node.getAttribute?.(key) ?? null;
  return (
    UNSEEN.has(name) ||
    FURNITURE.has(name) ||
    FURNITURE_ROLES.has(attribute("role") ?? "") ||
    attribute("hidden") !== null ||
    attribute("aria-hidden") === "true" ||
    HIDING_STYLE.test(attribute("style") ?? "")
  );
}

/** Walks with a stack of its own, since a page may be nested deeper than calls can be. */
function blocksOf(root: PageNode): Block[] {
  const main: Block[] = [];
  const rest: Block[] = [];
  const margins: Block[] = [];
  const within = { link: 0, main: 0, margin: 0 };
  let [text, unlinked, heading] = ["", "", ""];

  function endBlock(isHeading: boolean) {
    const line = tidy(text).replace(/^\| | \|$/g, "");
    const into = within.margin > 0 ? margins : within.main > 0 ? main : rest;
    if (isHeading) {
      heading = line;
      into.push({ text: line, heading: "", isHeading });
    }
    // A block of nothing but links is a menu.
    else if (/[\p{L}\p{N}]/u.test(unlinked)) into.push({ text: line, heading: into === margins ? "" : heading });
    [text, unlinked] = ["", ""];
  }

  const stack: (PageNode | (() => void))[] = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (typeof node === "function") {
      node();
      continue;
    }
    const name = node.nodeName.toLowerCase();
    const raised = name === "sup" ? startOf(node, SUPERSCRIPT_NODES).text : "";
    if (node.nodeType === TEXT_NODE) {
      text += node.textContent;
      if (within.link === 0) unlinked += node.textContent;
    } else if (/^[-−]?\d+$/.test(raised)) text += `^${raised}`;
    else if (!raised.startsWith("[") && !isSkipped(node, name)) {
      const isCell = name === "td" || name === "th";
      const isBlock = !isCell && !INLINE.has(name) && name !== "img" && name !== "#comment";
      const zone = ZONES.get(name);
      if (isBlock) endBlock(false);
      if (isCell) text += " | ";
      if (zone) within[zone]++;
      stack.push(() => {
        if (isBlock) endBlock(/^h[1-6]$/.test(name));
        if (zone) within[zone]--;
      });
      for (const child of [...node.childNodes].reverse()) stack.push(child);
    }
  }
  return [...main, ...rest, ...margins];
}

function withinTagLimit(html: string): string {
  let at = -1;
  for (let tags = 0; tags <= MAX_TAGS; tags++) {
    at = html.indexOf("<", at + 1);
    if (at < 0) return html;
  }
  return html.slice(0, at);
}

/** The text that a visitor would read, with the main content first. Menus and anything hidden are left out. */
export async function readHtml(html: string): Promise<Readable & { document: PageDocument }> {
  const { DOMParser } = await import("linkedom/worker");
  const parsed = withinTagLimit(html);
  const document = new DOMParser().parseFromString(parsed, "text/html");
  const title = tidy(document.querySelector("title")?.textContent ?? document.querySelector("h1")?.textContent ?? "");
  return { title, blocks: blocksOf(document), truncated: parsed.length < html.length, document };
}

export function readPlainText(text: string): Readable {
  const paragraphs = text.split(/\n\s*?\n|(?<=[.!?:])\r?\n|\n(?=[-*#] )/).map(tidy);
  return { title: "", blocks: paragraphs.filter(Boolean).map((text) => ({ text, heading: "" })), truncated: false };
}
