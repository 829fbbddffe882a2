import { findCards } from "./personal/cards.ts";
import { LANGUAGES, spansOf } from "./personal/labels.ts";
import type { PersonalData, PersonalKind } from "./personal/language.ts";
import { findNumbers } from "./personal/numbers.ts";

export type { PersonalData, PersonalKind } from "./personal/language.ts";

const EMAIL = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]{1,64}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu;
const PLACEHOLDER = /\[(?:email|phone|account|id|address|name)_\d+\]/gi;
const CARD_KINDS = new Set(["card", "cvv", "expiry"]);
const MAX_KNOWN = 20;

/** The text with plain digits, spaces and dashes, and with JSON's escapes as breaks. No character changes its place. */
const plainly = (text: string) =>
  text
    .replace(/\\[\\"nrt]/g, "\n\n")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(/[\u00a0\u00ad\u2000-\u200f\u202f\u2060\u3000]/g, " ")
    .replace(/[\u2010-\u2015\u2212]/g, "-");

/** In the order of the text. Of two that overlap, the one that starts first takes in the other. */
function inOrder(found: PersonalData[]): PersonalData[] {
  const kept: PersonalData[] = [];
  for (const span of found.toSorted((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else kept.push({ ...span });
  }
  return kept;
}

function replaced(text: string, spans: PersonalData[], mask: (span: PersonalData) => string): string {
  const pieces = spans.map((span, at) => text.slice(spans[at - 1]?.end ?? 0, span.start) + mask(span));
  return pieces.join("") + text.slice(spans.at(-1)?.end ?? 0);
}

// No digit is kept, since a card's last four would be read as an order's number.
const byKind = ({ kind }: PersonalData) => `[${kind}]`;

/** The personal data in a text, in order and without overlaps. The time taken is linear in the text's length. */
export function findPersonalData(text: string): PersonalData[] {
  const plain = plainly(text);
  return inOrder([
    ...findCards(plain),
    ...spansOf("email", plain, EMAIL),
    ...findNumbers(plain),
    ...LANGUAGES.flatMap(({ addresses, names }) => [
      ...addresses.flatMap((pattern) => spansOf("address", plain, pattern)),
      ...names.flatMap((pattern) => spansOf("name", plain, pattern)),
    ]),
  ]);
}

/** Puts `[card]`, `[cvv]` and `[expiry]` in place of a payment card's details. */
export const maskCards = (text: string) => replaced(text, inOrder(findCards(plainly(text))), byKind);

/** Puts its kind, such as `[email]`, in place of each piece of personal data. */
export const maskPersonalData = (text: string) => replaced(text, findPersonalData(text), byKind);

/** Hides personal data from a model, and puts it back in the model's answer. */
export interface Mask {
  /** A value gets the same placeholder, such as `[email_1]`, each time. A card's details are masked for good. */
  hide(text: string): string;
  /** Neither a placeholder nor a value holds anything that JSON escapes, so this may be given JSON. */
  reveal(text: string): string;
}

/** A piece of personal data that is known to be one, so that it needs no introduction. */
export interface KnownValue {
  kind: PersonalKind;
  value: string;
}

export const personalValuesIn = (text: string): KnownValue[] =>
  findPersonalData(text).map(({ kind, start, end }) => ({ kind, value: text.slice(start, end) }));

/** Where a value comes in a text, or any word of a name. What JSON would escape parts it. */
function mentionsOf({ kind, value }: KnownValue, plain: string): PersonalData[] {
  const words = kind === "name" ? (value.match(/\p{Lu}\p{L}{2,}/gu) ?? []) : [];
  const forms = [...plainly(value).split(/["\\\p{Cc}]/u), ...words].filter((form) => form.length > 1);
  const either = forms.map((form) => form.replace(/[$()*+.?[\]^{|}]/g, "\\$&")).join("|");
  return either ? spansOf(kind, plain, new RegExp(String.raw`(?<![\p{L}\d])(?:${either})(?![\p{L}\d])`, "gu")) : [];
}

/** Use one mask for a prompt and its answer. */
export function createMask(given: KnownValue[] = []): Mask {
  const placeholders = new Map<string, string>();
  const values = new Map<string, string>();
  const known = new Map(given.slice(0, MAX_KNOWN).map((one) => [one.value, one]));

  function placeholderFor(kind: string, value: string): string {
    const placeholder = placeholders.get(value) ?? `[${kind}_${placeholders.size + 1}]`;
    placeholders.set(value, placeholder);
    values.set(placeholder, value);
    return placeholder;
  }

  /** A name is found only where it is introduced, and is then hidden wherever it comes again. */
  function knownIn(text: string, found: PersonalData[]): PersonalData[] {
    for (const { kind, start, end } of found) {
      const value = text.slice(start, end);
      if (kind === "name" && known.size < MAX_KNOWN) known.set(value, { kind, value });
    }
    const plain = plainly(text);
    return [...known.values()].flatMap((one) => mentionsOf(one, plain));
  }

  return {
    hide(text) {
      const found = findPersonalData(text);
      // A placeholder that the customer typed must come back as typed, and not as someone's data.
      const spans = inOrder([...found, ...knownIn(text, found), ...spansOf("id", text, PLACEHOLDER)]);
      return replaced(text, spans, (span) =>
        CARD_KINDS.has(span.kind) ? byKind(span) : placeholderFor(span.kind, text.slice(span.start, span.end)),
      );
    },
    reveal: (text) => text.replace(PLACEHOLDER, (placeholder) => values.get(placeholder.toLowerCase()) ?? placeholder),
  };
}
