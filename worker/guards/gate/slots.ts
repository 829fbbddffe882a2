import { majorUnits } from "../../text/format.ts";
import type { Fact } from "../facts.ts";
import type { Reading } from "./grammar.ts";
import type { Lexicon, Literal, ShopData } from "./lexicon.ts";
import type { Rule } from "./meaning.ts";
import { hidesPhrase } from "./reader.ts";
import type { Token } from "./tokens.ts";
import { readValue, sameDate } from "./values.ts";

/** Words that pick out what a statement is about. */
export interface Mention {
  is: "it" | "the" | "id" | "item";
  kind: string;
  fits(fact: Fact): boolean;
  /** The name of a fact that an item gives with its whole quantity. */
  covers?(fact: Fact): string | undefined;
}

/** Something that a statement says of its subject. */
export interface Claim {
  is: "claim";
  slot: string;
  rule: Rule;
  holds(fact: Fact, items: Mention[]): boolean;
  /** What it contributes to an answer, if anything. */
  states?(fact: Fact): string | undefined;
}

export type Part = Mention | Claim;

/** A place in a draft, with all that is needed to read a slot there. */
export interface Place {
  tokens: Token[];
  at: number;
  lexicon: Lexicon;
  data: ShopData;
  /** From the first token of each stretch that a passage supports to the token after it. */
  quoted: Map<number, number>;
  /** The earliest date that is not yet over in every time zone. */
  today: string;
}

type Slot = (place: Place, ...args: string[]) => Reading<Part>[];

const read = (end: number, part: Part) => [{ end, parts: [part] }];
const claim = (end: number, slot: string, rule: Rule, holds: Claim["holds"], states?: Claim["states"]) =>
  read(end, { is: "claim", slot, rule, holds, ...(states && { states }) });
const valueAt = ({ tokens, at, lexicon, data }: Place) => readValue(tokens, at, lexicon.language, data.currencies);

/** Whether some items are all that an entity has, in their quantities. */
export function isWhole(fact: Fact, items: Mention[]): boolean {
  const { names = [] } = fact;
  return names.length === items.length && names.every((name) => items.some((item) => item.covers?.(fact) === name));
}

function shopData(place: Place, is: Literal["is"], then: (found: Literal[], end: number) => Reading<Part>[]) {
  const match = place.data.literals.longest(place.tokens, place.at);
  const found = match?.values.filter((literal) => literal.is === is) ?? [];
  return match && found.length > 0 ? then(found, match.end) : [];
}

const hasLiteral = (found: Literal[], label?: string) => (fact: Fact) =>
  found.some((literal) => literal.fact === fact && literal.label === label);

function item(place: Place, kind: string, count?: number) {
  return shopData(place, "name", (found, end) => {
    const usable = found.filter((literal) => !hidesPhrase(literal, place.tokens, place.at, end, place.lexicon));
    const covers = (fact: Fact) => {
      const [name, other] = new Set(usable.filter((literal) => literal.fact === fact).map(({ label }) => label));
      return name !== undefined && !other && (fact.quantities?.[name] ?? 1) === (count ?? 1) ? name : undefined;
    };
    const fits = (fact: Fact) => (count === undefined ? usable.some((it) => it.fact === fact) : !!covers(fact));
    return read(end, { is: "item", kind, fits, covers });
  });
}

const status =
  (isStated: boolean): Slot =>
  ({ at }, ...statuses) =>
    claim(
      at,
      "is",
      "wrong_status",
      (fact) => statuses.includes(fact.status ?? ""),
      (fact) => (isStated && fact.status === statuses[0] ? "status" : undefined),
    );

/** What each `<slot>` of a shape reads, and what must then be true. docs/gate.md lists them. */
export const SLOTS: Record<string, Slot> = {
  newline: ({ tokens, at }) => (tokens[at]?.key === "\n" ? [{ parts: [], end: at + 1 }] : []),
  quote: ({ quoted, at }) => (quoted.has(at) ? [{ parts: [], end: quoted.get(at) ?? at }] : []),
  it: ({ at }, kind = "") => read(at, { is: "it", kind, fits: () => true }),
  the: ({ at }, kind = "", detail, value) =>
    read(at, { is: "the", kind, fits: (fact) => !detail || fact.details?.[detail] === value }),
  id: (place, kind = "") =>
    shopData(place, "id", (found, end) => read(end, { is: "id", kind, fits: hasLiteral(found) })),
  item(place, kind = "", given) {
    if (given) return item(place, kind, Number(given));
    const count = valueAt(place);
    if (count?.meaning.is !== "number") return item(place, kind);
    const at = count.end + Number(place.lexicon.roleOf(place.tokens[count.end]) === "multiplier");
    return [...item(place, kind), ...item({ ...place, at }, kind, count.meaning.value)];
  },
  more: ({ at }) => claim(at, "more", "wrong_item", ({ names = [] }, items) => names.length > items.length),
  contents: ({ at }) => claim(at, "contents", "wrong_item", isWhole, () => "contents"),
  is: status(true),
  if: status(false),
  status: (place) =>
    shopData(place, "status", (found, end) => claim(end, "is", "wrong_status", hasLiteral(found), () => "status")),
  found: ({ at }) => claim(at, "found", "wrong_status", (fact) => !fact.missing),
  missing: ({ at }) =>
    claim(
      at,
      "missing",
      "wrong_status",
      (fact) => fact.missing === true,
      () => "missing",
    ),
  lacks({ at }, label = "") {
    // An entity without a status is known only by its id, so nothing is known to be lacking.
    const lacks = ({ status, dates, links }: Fact) => status !== undefined && !(dates?.[label] ?? links?.[label]);
    return claim(at, "lacks", "wrong_detail", lacks, () => `no ${label}`);
  },
  amount(place, ...words) {
    const label = words.join(" ");
    const { meaning, end = 0 } = valueAt(place) ?? {};
    if (meaning?.is !== "amount") return [];
    const holds = ({ amounts }: Fact) => {
      const money = amounts?.[label];
      if (!money || majorUnits(money) !== meaning.value) return false;
      return meaning.currencies.every((codes) => codes.includes(money.currency));
    };
    return claim(end, "amount", "wrong_amount", holds, () => label);
  },
  count(place, label = "", given) {
    const { meaning, end = 0 } = given ? { end: place.at } : (valueAt(place) ?? {});
    if (!given && meaning?.is !== "number") return [];
    const count = meaning?.is === "number" ? meaning.value : Number(given);
    return claim(end, "count", "wrong_number", (fact) => fact.quantities?.[label] === count);
  },
  date(place, label = "", tense) {
    const { meaning, end = 0 } = valueAt(place) ?? {};
    if (meaning?.is !== "date") return [];
    const holds = ({ dates }: Fact) => {
      const iso = dates?.[label];
      return iso !== undefined && sameDate(meaning.date, iso) && (!tense || iso < place.today === (tense === "past"));
    };
    return claim(end, "date", "wrong_date", holds, () => label);
  },
  link: (place, label = "") =>
    shopData(place, "link", (found, end) => claim(end, "link", "wrong_link", hasLiteral(found, label), () => label)),
  detail: (place, label = "") =>
    shopData(place, "detail", (found, end) => claim(end, "detail", "wrong_detail", hasLiteral(found, label))),
};
