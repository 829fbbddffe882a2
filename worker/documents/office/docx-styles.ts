import { at, childrenOf, type Element } from "../markup.ts";
import { attribute } from "./parts.ts";

const MAX_BASES = 10;

/** Looks a property up as Word does: on the paragraph or run itself, then in its style and those that it is based on. */
export function openStyles(part: Element | undefined) {
  const styles = new Map(childrenOf(part, "style").map((style) => [attribute(style, "styleId"), style]));
  const usual = [...styles.values()].find(
    (style) => attribute(style, "default") === "1" && attribute(style, "type") === "paragraph",
  );

  function lineage(first: Element | undefined): Element[] {
    const chain: Element[] = [];
    for (let style = first; style && chain.length < MAX_BASES; style = styles.get(setting(at(style, "basedOn")))) {
      chain.push(style);
    }
    return chain;
  }
  const ofParagraph = (paragraph: Element) => lineage(styles.get(setting(at(paragraph, "pPr", "pStyle"))) ?? usual);
  const firstIn = (owners: Element[], path: string[]) => owners.map((owner) => at(owner, ...path)).find(Boolean);

  return {
    /** In lower case. A built-in style has its English name in every language, though its id is translated. */
    name(paragraph: Element): string {
      const id = setting(at(paragraph, "pPr", "pStyle"));
      return (setting(at(styles.get(id), "name")) ?? id ?? "").toLowerCase();
    },
    ofParagraph: (paragraph: Element, ...path: string[]) =>
      firstIn([paragraph, ...ofParagraph(paragraph)], ["pPr", ...path]),
    /** The properties of a run, by name. */
    ofRun(run: Element, paragraph: Element) {
      const owners = [run, ...lineage(styles.get(setting(at(run, "rPr", "rStyle")))), ...ofParagraph(paragraph)];
      return (name: string) => firstIn(owners, ["rPr", name]);
    },
    /** Of ordinary text, in half points. */
    size: Number(setting(at(usual, "rPr", "sz") ?? at(part, "docDefaults", "rPrDefault", "rPr", "sz")) ?? 22),
  };
}

/** The ids of the lists whose first level has numbers, and not bullets. */
export function numberedListsIn(part: Element | undefined): Set<string | undefined> {
  const hasNumbers = (kind: Element) => setting(at(kind, "lvl", "numFmt")) !== "bullet";
  const kinds = new Set(
    childrenOf(part, "abstractNum")
      .filter(hasNumbers)
      .map((kind) => attribute(kind, "abstractNumId")),
  );
  const lists = childrenOf(part, "num").filter((list) => kinds.has(setting(at(list, "abstractNumId"))));
  return new Set(lists.map((list) => attribute(list, "numId")));
}

export const setting = (property: Element | undefined) => attribute(property, "val");

/** A switch is on by being there, unless its value says otherwise. */
export const isOn = (property: Element | undefined) =>
  property !== undefined && !/^(?:0|false|off)$/.test(setting(property) ?? "");
