import { stem } from "porter2";
import type { GateLanguage } from "../../guards/gate/language.ts";
import { DOLLARS, list, numbered, PESOS, spellings } from "../gate-lists.ts";
import { roles } from "./gate-roles.ts";

/** English for the gate. */
export const gate: GateLanguage = {
  tag: "en-US",
  contractions: {
    "can't": "can not",
    cannot: "can not",
    "won't": "will not",
    unknown: "not known",
    unconfirmed: "not confirmed",
    "let's": "let us",
    "-n't": "not",
    "-'s": "is",
    "-'re": "are",
    "-'m": "am",
    "-'ve": "have",
    "-'ll": "will",
    "-'d": "would",
  },
  roles,
  singular: (word) => word.replace(/(?<=..)(?:ies|y)$/, "i").replace(/(?<=...)(?:es|e|s)$/, ""),
  agreement: { plural: list("each, apiece"), ending: /s$/ },
  definite: list("the, your, my, our, its, these, those"),
  nameJoiners: list("of, de, in, the, bottle, bottles, size, pack, bag, bags, carton"),
  dayFirst: false,
  numbers: {
    ...numbered(
      `zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
      sixteen, seventeen, eighteen, nineteen`,
      0,
      1,
    ),
    ...numbered("twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety", 20, 10),
    dozen: 12,
    hundred: 100,
    thousand: 1000,
    million: 1_000_000,
  },
  weakNumbers: { a: 1, an: 1, one: 1, single: 1 },
  fractions: { "(a|) half (a|an|of a|)": 0.5, "(a|one|) quarter (of a|)": 0.25, "three quarters (of a|)": 0.75 },
  numberJoiners: ["and"],
  cents: list("centavo, centavos, cent, cents, pence, ¢"),
  units: {
    kg: list("kg, kgs, kilo, kilos, kilogram, kilograms"),
    g: list("g, gr, gram, grams"),
    l: list("l, lt, liter, liters, litre, litres"),
    ml: list("ml, milliliter, milliliters"),
    piece: list(
      "each, apiece, piece, pieces, pc, pcs, pza, pieza, unit, units, bottle, bottles, cans, bag, bags, pack, packs",
    ),
    "%": list("%, percent, per cent"),
  },
  repeats: { twice: 2, thrice: 3, "(only|just|) once": 1, "(a single|one) time": 1 },
  currencies: {
    "(dollar|dollars|buck|bucks)": DOLLARS,
    "(us $|us dollars)": ["USD"],
    "(euro|euros)": ["EUR"],
    "(pound|pounds|quid)": ["GBP"],
    "(peso|pesos)": PESOS,
    "(rupee|rupees)": ["INR", "PKR"],
    yen: ["JPY"],
    "(mx $|mexican pesos)": ["MXN"],
    $: [...DOLLARS, ...PESOS],
  },
  months: spellings(`january jan, february feb, march mar, april apr, may, june jun, july jul, august aug,
    september sep sept, october oct, november nov, december dec`),
  weekdays: spellings("sunday sun, monday mon, tuesday tue, wednesday wed, thursday thu, friday fri, saturday sat"),
  ordinalEndings: ["st", "nd", "rd", "th"],
  dateJoiners: [",", "of", "the"],
  restating: {
    stem,
    synonyms:
      spellings(`reach arrive arrives appear show, costs cost fee charge, receive get, item items product products,
      tell let know, need needs require requires required, cancel cancelled canceled cancelling cancellation,
      deliver delivery delivered, pay payment paid, send sent go goes`),
    free: `a an the your our its their this that these those any i me we us you it they them am is are be been being
      has have had do does will would can could may should of for to in on at by with from as into within between and
      or but so which if when once usually typically generally normally just also simply currently please note sorry
      afraid unfortunately policy according per under there up long able welcome good news however though back take takes use using all every like such since because than`.split(
      /\s+/,
    ),
    completed: list("had, was, were, did, already"),
    promising: list("will, should"),
    pointers: list("your, it, this, i, you"),
    limits: spellings("if when once provided, unless except, only, before until, most"),
    bounds: spellings("after, before, over above more exceeding, under below less, least minimum"),
    concessions: ["even"],
    rangeJoiners: list("to, and, or"),
    contrasts: list("but, so, because, since, however, although, while, ;"),
  },
};
