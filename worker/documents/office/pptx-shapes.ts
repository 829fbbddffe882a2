import { readsAsHeading } from "../blocks.ts";
import { at, childrenOf, type Element, findAll, textIn } from "../markup.ts";

const FURNITURE = ["sldNum", "dt", "ftr", "hdr", "sldImg"];
/** In English Metric Units: shapes within a quarter of an inch line up. */
const NEAR = 228_600;
/** A slide with more shapes is a drawing, and has no columns. */
const MAX_COLUMN_SHAPES = 50;

export const isTrue = (value: string | undefined) => value === "1" || value === "true";

const propertiesOf = (shape: Element) => childrenOf(shape).find(({ name }) => name.startsWith("nv"));

/** The placeholder that a shape fills, such as `title`, or empty for a free shape. */
export function roleOf(shape: Element): string {
  const placeholder = at(propertiesOf(shape), "nvPr", "ph");
  return placeholder ? (placeholder.attributes.type ?? "body") : "";
}

/** Whether it is a few words alone, as over a column. */
export function isLabel(shape: Element): boolean {
  const [text = "", ...more] = findAll(shape, "p").map((paragraph) => findAll(paragraph, "t").map(textIn).join(""));
  return shape.name === "sp" && !more.some(Boolean) && readsAsHeading(text);
}

/** Where labels stand side by side, each is followed by the text under it, and not by the next label. */
function inColumns<Placed extends { shape: Element; x: number; y: number }>(placed: Placed[]): Placed[] {
  if (placed.length > MAX_COLUMN_SHAPES) return placed;
  const labels = placed.filter(({ shape }) => isLabel(shape));
  const heads = labels.filter((label) => labels.some((other) => other !== label && Math.abs(other.y - label.y) < NEAR));
  const columns = Map.groupBy(placed, (one) => {
    const above = placed.findLast(({ x, y }) => y < one.y && Math.abs(x - one.x) < NEAR);
    return above && heads.includes(above) && !labels.includes(one) ? above : one;
  });
  return [...columns.values()].flat();
}

/** From the top, then from the left. Shapes that take their place from the layout come first, in the file's order. */
export function shapesOf(group: Element | undefined): Element[] {
  const place = (shape: Element, axis: "x" | "y") =>
    Number(findAll(shape, "off")[0]?.attributes[axis] ?? -Number.MAX_SAFE_INTEGER);
  const placed = childrenOf(group)
    .flatMap((child) => (child.name === "AlternateContent" ? childrenOf(at(child, "Choice")) : child))
    .filter(
      (shape) => !FURNITURE.includes(roleOf(shape)) && !isTrue(at(propertiesOf(shape), "cNvPr")?.attributes.hidden),
    )
    .map((shape) => ({ shape, x: place(shape, "x"), y: place(shape, "y") }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  return inColumns(placed).flatMap(({ shape }) => (shape.name === "grpSp" ? shapesOf(shape) : shape));
}
