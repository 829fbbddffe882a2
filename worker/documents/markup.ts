import { Parser } from "htmlparser2";
import { InputError } from "../input-error.ts";
import { tooLarge } from "./limits.ts";

/** An element takes about half a kilobyte with its attributes. */
const MAX_ELEMENTS = 100_000;
/** Deeper elements become siblings, so that a tree can be walked by recursion. */
const TREE_DEPTH = 200;
const MAX_DEPTH = 5000;

/** An element of HTML or XML. Its name is without any namespace's prefix. */
export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

interface Reading {
  xml: boolean;
  /** Sees each element as it closes. One that it takes is dropped from the tree, so a long file is never held whole. */
  take?(element: Element, parent: Element): boolean;
}

/** Parses as forgivingly as a browser. Entities that a DTD declares are never expanded. */
export function parseMarkup(pieces: Iterable<string>, { xml, take }: Reading): Element {
  const root: Element = { name: "", attributes: {}, children: [] };
  const open: { element: Element; parent: Element; heldBefore: number }[] = [];
  let held = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (held >= MAX_ELEMENTS) throw tooLarge(`has over ${MAX_ELEMENTS} elements in one page or table`);
        if (open.length >= MAX_DEPTH) throw new InputError(`The file's markup is nested over ${MAX_DEPTH} deep.`);
        const element = { name: name.slice(name.indexOf(":") + 1), attributes, children: [] };
        const parent = open[Math.min(open.length, TREE_DEPTH) - 1]?.element ?? root;
        parent.children.push(element);
        open.push({ element, parent, heldBefore: held++ });
      },
      ontext(text) {
        const { children } = open.at(-1)?.element ?? root;
        const last = children.at(-1);
        if (typeof last === "string") children[children.length - 1] = last + text;
        else children.push(text);
      },
      onclosetag() {
        const closed = open.pop();
        if (!closed || !take?.(closed.element, closed.parent)) return;
        closed.parent.children.pop();
        held = closed.heldBefore;
      },
    },
    { xmlMode: xml, recognizeSelfClosing: true },
  );
  for (const piece of pieces) parser.write(piece);
  parser.end();
  return root;
}

/** The child elements, or those with this name. */
export const childrenOf = (element: Element | undefined, name?: string): Element[] =>
  element?.children.filter((child): child is Element => typeof child !== "string" && (!name || child.name === name)) ??
  [];

/** The first element down this path of names. */
export const at = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((parent, name) => childrenOf(parent, name)[0], element);

/** The outermost elements with this name, at any depth. */
export const findAll = (element: Element | undefined, name: string): Element[] =>
  childrenOf(element).flatMap((child) => (child.name === name ? child : findAll(child, name)));

export const textIn = (element: Element | undefined): string =>
  element?.children.map((child) => (typeof child === "string" ? child : textIn(child))).join("") ?? "";
