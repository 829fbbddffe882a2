const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";
const UNIT =
  "(?:dollars?|bucks|usd|euros?|eur|pounds?|cents?|percent|%|(?:business |working )?days?|weeks?|months?|years?|hours?|hrs?|minutes?|mins?|times|x|am|pm|st|nd|rd|th|gb|tb|mm|cm|inch(?:es)?|units?|items?|pieces?)";
const STREET = "(?:street|st|avenue|ave|road|rd|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|terrace|square)";

export const TICKET_ID = /\bT-[2-9A-Z]{8}\b/gi;

/** Numbers that are something else: links, emails, amounts, dates, times, measures, addresses and cards. */
const NOT_ORDERS = new RegExp(
  [
    String.raw`https?://\S+|(?<!\S)[^\s@]{1,64}@\S+`,
    TICKET_ID.source,
    String.raw`(?:[$€£]|\b(?:usd|eur|gbp) ?)\d[\d.,]*|\b\d{1,9}(?:,\d{3})*[.,]\d\d\b(?!\d)`,
    String.raw`\b\d{4}-\d\d-\d\d\b|\b\d\d?[/:]\d\d?(?:/\d{2,4})?\b`,
    String.raw`\b(?:\d\d?(?:st|nd|rd|th)? (?:of )?${MONTH}|${MONTH}\.? \d\d?(?:st|nd|rd|th)?)\b(?:,? 20\d\d\b)?`,
    String.raw`(?<![#\w-]|order |number )\d{1,3}[ -]?${UNIT}(?![a-z])`,
    String.raw`\b(?:to|is|at|:) \d{1,6}[a-z]? (?:(?!to |on |its |the )[a-z]+ ){1,3}${STREET}\b[^.?!\n]{0,60}`,
    String.raw`\b(?:ending(?: in| with)?|ends in|zip(?: code)?|postcode|apt|apartment|suite|flat|phone(?: number)?)(?: is| to)?:? ?#?\+?\d[\d -]{0,18}`,
  ].join("|"),
  "gi",
);

const CANDIDATE =
  /(#\s?|\border(?:\s?(?:number|num|no|nr|id))?[\s.:#]{0,4}(?:is\s)?#?)?(?<![a-z\d]-)([a-z\d]{1,40}(?:(?:[-_]|(?<!\b\d+)\/)[a-z\d]{1,40}){0,5})/gi;

export interface OrderNumber {
  id: string;
  /** It follows "#" or "order", so it is meant as an order number even if no order has it. */
  marked: boolean;
}

/** The order numbers that a message may hold, in the order written. */
export function orderNumbersIn(message: string): OrderNumber[] {
  const text = message.normalize("NFKC").replace(NOT_ORDERS, " ; ");
  const found = new Map<string, OrderNumber>();
  for (const [, mark, id = ""] of text.matchAll(CANDIDATE)) {
    const digits = id.replace(/\D/g, "").length;
    const isAlone = text.replace(/[\s.!?]/g, "") === id;
    const isLikely = mark?.includes("#")
      ? digits > 0 || /^[A-Z-]+$/.test(id)
      : digits >= (mark || isAlone ? 1 : 3) || /^[a-z]+-\d/i.test(id);
    if (isLikely && !found.has(id.toLowerCase())) found.set(id.toLowerCase(), { id, marked: Boolean(mark) });
  }
  return [...found.values()];
}
