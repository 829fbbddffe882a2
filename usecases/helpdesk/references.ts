import type { LastRequest, Order } from "porch";
import { ADDRESS, orderNumbersIn } from "./order-numbers.ts";

const set = (text: string) => new Set(text.trim().split(/\s+/));

/** Words that go around a reference without adding to it. */
const PADDING =
  set(`a about actually ah also am an and believe be for from guess here how i id im in is it its mean meant must my
  no nope not num number of oh ok okay on one ones oops or order please pls sorry sure talking that thats the then think this
  thanks to try uh um wait was what with yeah yes but instead sry should probably maybe other`);

/** Words of item names that are too common in a message to point at an item. */
const COMMON = set(
  "the and for with new set pack order item one all kit not you your use off per day free back last number",
);

/** What "my …" may be without naming some particular item. */
const GENERIC =
  set(`order orders package parcel delivery shipment item items stuff purchase goods things money refund card
  account bank address payment mind tracking credit debit statement ticket request return shipping total last latest recent
  status price cost amount eta date link carrier courier hell heck same whole entire full extra second duplicate double`);

const NEWEST =
  /\b(?:(?:last|latest|newest|recent|previous) (?:one|order|purchase|package|parcel|item|thing)|(?:the|my) (?:last|latest|newest)\W*$|most recent|just (?:ordered|placed|bought))/i;
const OLDEST = /\b(?:oldest|earliest)\b/i;
const PLACES = ["first|1st", "second|2nd", "third|3rd", "fourth|4th", "fifth|5th"].map(
  (place) => new RegExp(String.raw`\b(?:${place})(?: (?:one|order|purchase)\b|\W*$)`, "i"),
);
const POSITION_WORDS = set(
  "last latest newest recent most previous oldest earliest first second third fourth fifth 1st 2nd 3rd 4th 5th",
);
const STATUS_REFERENCE = /\b(?:the|my|that) (delayed|shipped|delivered|refunded|cancelled|processing) (?:one|order)\b/i;

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/[\p{M}]|['’]s\b|['’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Equal but for a plural ending or, in a longer word, one slip of the finger. */
function isSameWord(a: string, b: string): boolean {
  const [short = "", long = ""] = [a, b].sort((x, y) => x.length - y.length);
  if (short === long || `${short}s` === long || `${short}es` === long) return true;
  if (long.length < 6 || long.length - short.length > 1 || short[0] !== long[0]) return false;
  const at = [...long].findIndex((letter, index) => letter !== short[index]);
  if (long.length > short.length) return long.slice(at + 1) === short.slice(at);
  const isSwap = long[at] === short[at + 1] && long[at + 1] === short[at] && long.slice(at + 2) === short.slice(at + 2);
  return isSwap || (long.length > 7 && long.slice(at + 1) === short.slice(at + 1));
}

/** The words of an item's name that a message uses. */
function sharedWords(words: string[], name: string): string[] {
  return wordsOf(name).filter(
    (part) => part.length > 2 && !COMMON.has(part) && words.some((word) => isSameWord(word, part)),
  );
}

/** The orders whose items the text names. One that is named more fully than another hides it. */
export function byItem(text: string, orders: Order[]): Order[] {
  const words = [...new Set(wordsOf(text))];
  const matches = orders
    .map((order) => ({ order, shared: new Set(order.lines.flatMap(({ item }) => sharedWords(words, item))) }))
    .filter(({ shared }) => shared.size > 0);
  const isHidden = (shared: Set<string>) =>
    matches.some((other) => other.shared.size > shared.size && [...shared].every((word) => other.shared.has(word)));
  return matches.filter(({ shared }) => !isHidden(shared)).map(({ order }) => order);
}

/** The orders meant by "the last one", "the second one" or "the delayed one". `shown` is oldest first, as lists are. */
export function byPosition(text: string, shown: Order[]): Order[] {
  if (NEWEST.test(text)) return shown.slice(-1);
  const place = OLDEST.test(text) ? 0 : PLACES.findIndex((pattern) => pattern.test(text));
  if (place >= 0) return shown.slice(place, place + 1);
  const status = STATUS_REFERENCE.exec(text)?.[1]?.toLowerCase();
  return shown.filter((order) => order.status === status);
}

/** Whether the text speaks of some other thing than the order under discussion, as "my laptop" or "another order" does. */
export function namesSomethingElse(text: string): boolean {
  if (/\b(?:another|other|different) (?:one|order|package|parcel)\b/i.test(text)) return true;
  if (/\b(?:it|that one|this one|that order|this order)\b/i.test(text)) return false;
  return [
    ...text
      .toLowerCase()
      .matchAll(/\b(?:my|(?:where(?:'?s| is| are)|was|were|about|cancel|refund|return|will) the) (\p{L}+)/gu),
  ].some(([, noun = ""]) => ![...GENERIC].some((word) => isSameWord(word, noun)));
}

const FOLLOW_UP = /^(?:and|but|what about|how about|what if|even)\b|\b(?:that|those|them|ones)\W*$/i;
const ANOTHER_ITEM = /^(?:and|what about|how about|no,? (?:i meant )?)\s*(?:the|my)\b/i;
const BARE_ITEM = /^(?:it'?s )?(?:the|my) \S+(?: \S+)?$/i;
const NO_IDEA =
  /^(?:sorry,? )?(?:i )?(?:dunno|idk|no idea|no clue|(?:do not|don['’]?t|can['’]?t) (?:know|remember|recall))\W*$/i;

/** Whether a message only says which order the last request was about, or narrows a question about policy. */
export function continues(text: string, { intent, focus, asked }: LastRequest): "surely" | "maybe" | "detail" | "no" {
  const ids = orderNumbersIn(text);
  if (focus.matter?.includes("change") && ids.length === 0 && ADDRESS.test(text)) return "detail";
  if (intent === "policy_question" || intent === "other_request")
    return ids.length === 0 && FOLLOW_UP.test(text) ? "maybe" : "no";

  const numbers = new Set(ids.flatMap(({ id }) => wordsOf(id)));
  const items = (focus.items ?? []).join(" ");
  const words = wordsOf(text.replace(/\border(?=\d)/gi, "order ")).filter((word) => !PADDING.has(word));
  const pointers = words.filter(
    (word) => numbers.has(word) || POSITION_WORDS.has(word) || sharedWords([word], items).length > 0,
  );
  const onlyPoints =
    pointers.length > 0 ? pointers.length === words.length : words.length === 1 && STATUS_REFERENCE.test(text);
  if (onlyPoints || (asked && NO_IDEA.test(text))) return "surely";
  if (ANOTHER_ITEM.test(text) && words.length <= 3) return "maybe";
  return asked && (pointers.length > 0 || BARE_ITEM.test(text)) ? "maybe" : "no";
}
