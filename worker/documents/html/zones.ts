import type { Element } from "../markup.ts";
import { labelsOf } from "./visibility.ts";

const EDGE = /^(?:(?:site|page)[-_]?)?(?:header|footer)$|^(?:banner|contentinfo)$/i;
const SIDE = /^(?:aside|sidebar|complementary)$/i;

/** What an element stands within. */
export interface Within {
  content?: boolean;
  /** The site's header, footer or sidebar, but for a title or an address in it. */
  margin?: boolean;
  /** A paragraph, heading or cell, where a link is text even when it stands alone. */
  prose?: boolean;
  /** A margin that is read apart, without its forms or what the page's content already has. */
  recovering?: boolean;
  link?: boolean;
  bold?: boolean;
  pre?: boolean;
}

/** Gives what a block's content stands within. An aside is a margin only on a page that marks its main content. */
export const entering =
  (hasMain: boolean) =>
  (element: Element, within: Within): Within => {
    const { name, attributes } = element;
    const labels = name === "body" ? [] : [name, attributes.role ?? "", ...labelsOf(element)];
    const isMargin = labels.some((label) => EDGE.test(label) || (hasMain && SIDE.test(label)));
    const content = within.content || ["main", "article", "section"].includes(name) || attributes.role === "main";
    const margin = !["h1", "address", "main"].includes(name) && (within.margin || (!content && isMargin));
    return { ...within, content, margin, prose: within.prose || name === "p", pre: within.pre || name === "pre" };
  };
