import { type Clause, has, type Piece } from "./price-clauses.ts";

export const KINDS = ["off", "down", "up", "markup", "tip", "tax", "fee"] as const;
type Kind = (typeof KINDS)[number];

/** Something that is added to the price or taken from it. */
interface Change {
  kind: Kind;
  by: Piece;
  clause: Clause;
}

export interface Problem {
  clauses: Clause[];
  price: Piece;
  /** The clause that gives the price. */
  priced: Clause;
  changes: Change[];
}

const MAX_CHANGES = 3;

export const lowers = (kind: Kind) => kind === "off" || kind === "down";
export const isCharge = (kind: Kind) => kind === "tip" || kind === "tax" || kind === "fee";
export const isAlike = (a: Kind, b: Kind) => a === b || (!isCharge(a) && !isCharge(b) && lowers(a) === lowers(b));
export const kindsIn = (clause: Clause) => KINDS.filter((kind) => has(clause, kind));
export const all = (clauses: Clause[], ...roles: Piece["is"][]) =>
  clauses.flatMap(({ pieces }) => pieces.filter(({ is }) => roles.includes(is)));

function kindOf(clause: Clause): Kind | undefined {
  const [kind, ...others] = kindsIn(clause);
  if (kind) return others.every((other) => isAlike(kind, other)) ? kind : undefined;
  return has(clause, "leave") ? "tip" : has(clause, "sale") ? "off" : undefined;
}

/** The first amount is the price. Every other number must be a change whose own clause says what kind. */
export function problemOf(clauses: Clause[]): Problem | null {
  const [price] = all(clauses, "amount");
  const priced = clauses.find(({ pieces }) => price && pieces.includes(price));
  if (!price || !priced) return null;
  const changes: Change[] = [];
  for (const clause of clauses) {
    const [by, another] = all([clause], "amount", "rate").filter((piece) => piece !== price);
    if (!by) continue;
    const isGiven = clause.pieces.some(({ text }) => /^(?:give|dar|darle)$/.test(text));
    const kind = kindOf(clause) ?? (isGiven && all(clauses, "tip").length > 0 ? "tip" : undefined);
    const before = clause.pieces.slice(0, clause.pieces.indexOf(by));
    // "Goes up to 120" and "is reduced, at 60" give the new price.
    const isReached = before.findLast(({ is }) => is !== "the")?.is === "to" || has({ pieces: before }, "in");
    const isVague = by.is === "amount" && (kindsIn(clause).length === 0 || has(clause, "total", "pay", "paid"));
    if (!kind || another || isReached || isVague || (by.is === "amount" && clause === priced)) return null;
    changes.push({ kind, by, clause });
  }
  return changes.length <= MAX_CHANGES ? { clauses, price, priced, changes } : null;
}
