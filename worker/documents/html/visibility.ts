import { childrenOf, type Element, findAll, textIn } from "../markup.ts";

const names = (list: string) => new Set(list.split(" "));
const UNSEEN = names(
  "title script style noscript template svg canvas iframe object video audio select textarea dialog nav del s strike",
);
const WIDGET_ROLES = names("navigation search dialog alertdialog menu menubar tooltip");
/** Classes and ids, whole. */
const WIDGET =
  /^(?:(?:site|main|top)[-_]?(?:nav|menu)|nav|navbar|navigation|breadcrumbs?|modal|popup|skip-link|sr-only|visually-?hidden|screen-reader-text|(?:cookies?|consent|gdpr)[-_]?(?:banner|bar|notice|consent|popup))$/i;
const FOLDING = /accordion|collaps|faq|answer|tab-?pane|toggle/i;
const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?![.\d])|(?:left|text-indent)\s*:\s*-\d{4}/i;
/** As in Bootstrap and Tailwind, where `hidden md:block` shows on a wide screen. */
const SHOWN_WHEN_WIDE = /^(?:sm|md|lg|xl):(?:block|flex|grid|inline|table)|^d-(?:sm|md|lg|xl)-(?!none)/;

const words = (text: string | undefined) => text?.split(/\s+/).filter(Boolean) ?? [];
/** Its classes and its id. */
export const labelsOf = ({ attributes }: Element) => [...words(attributes.class), ...words(attributes.id)];

/** Whether it is the question or the title that opens a folded panel. */
export function opensPanel(element: Element): boolean {
  const { name, attributes } = element;
  if (name === "summary") return true;
  if (name !== "button" && attributes.role !== "button") return false;
  return (
    "aria-expanded" in attributes || FOLDING.test(attributes.class ?? "") || /\?\W*$/.test(textIn(element).slice(-80))
  );
}

/** The selectors of one class or id that the page's own styles hide, outside any media query. */
function hiddenSelectors(root: Element): Set<string> {
  const css = findAll(root, "style").map(textIn).join("\n");
  const selectors = new Set([".hidden", ".d-none"]);
  const open: string[] = [];
  for (const [, before = "", brace] of css.replace(/\/\*.*?(?:\*\/|$)/gs, "").matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === "{") open.push(before);
    else {
      const list = open.pop() ?? "";
      // Text that starts transparent is usually about to fade in.
      if (open.length > 0 || !/display\s*:\s*none|visibility\s*:\s*hidden/i.test(before)) continue;
      for (const selector of list.split(",")) selectors.add(selector.trim());
    }
  }
  return selectors;
}

function controlledIds(element: Element, ids = new Set<string>()): Set<string> {
  for (const key of ["aria-controls", "data-target", "data-bs-target"]) {
    for (const id of words(element.attributes[key])) ids.add(id.replace("#", ""));
  }
  for (const child of childrenOf(element)) controlledIds(child, ids);
  return ids;
}

/** Tells what a visitor cannot see, or would not call the page's content. A panel that a click unfolds is content. */
export function unseenIn(root: Element): (element: Element, before: Element | undefined) => boolean {
  const selectors = hiddenSelectors(root);
  const controlled = controlledIds(root);

  function isHidden({ attributes }: Element): boolean {
    if ("hidden" in attributes || attributes["aria-hidden"] === "true") return true;
    const classes = words(attributes.class);
    const byRule = classes.some((name) => selectors.has(`.${name}`)) || selectors.has(`#${attributes.id}`);
    return HIDING_STYLE.test(attributes.style ?? "") || (byRule && !classes.some((name) => SHOWN_WHEN_WIDE.test(name)));
  }

  const asks = (element: Element) =>
    opensPanel(element) || childrenOf(element).some(opensPanel) || textIn(element).trimEnd().endsWith("?");
  const unfolds = ({ name, attributes }: Element, before: Element | undefined) =>
    attributes.hidden === "until-found" ||
    attributes.role === "tabpanel" ||
    controlled.has(attributes.id ?? "") ||
    (["div", "dd", "p", "section"].includes(name) &&
      (FOLDING.test(attributes.class ?? "") || (before !== undefined && before.name !== "summary" && asks(before))));

  return (element, before) => {
    if (UNSEEN.has(element.name)) return true;
    if (["html", "body", "main"].includes(element.name)) return false;
    if (WIDGET_ROLES.has(element.attributes.role ?? "") || labelsOf(element).some((label) => WIDGET.test(label)))
      return true;
    return isHidden(element) && !unfolds(element, before);
  };
}
