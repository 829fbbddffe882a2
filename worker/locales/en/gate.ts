import { stem } from "porter2";
import type { GateLanguage } from "../../guards/gate/language.ts";

/** Phrases, separated by commas. */
const list = (text: string) => text.split(",").map((phrase) => phrase.trim().replace(/\s+/g, " "));
const spellings = (text: string) => list(text).map((entry) => entry.split(" "));
const numbered = (text: string, first: number, step: number) =>
  Object.fromEntries(list(text).map((word, index) => [word, first + index * step]));

const DOLLARS = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD"];

/** English for the gate. */
export const gate: GateLanguage = {
  tag: "en-US",
  contractions: {
    "can't": "can not",
    cannot: "can not",
    "won't": "will not",
    "let's": "let us",
    "-n't": "not",
    "-'s": "is",
    "-'re": "are",
    "-'m": "am",
    "-'ve": "have",
    "-'ll": "will",
    "-'d": "would",
  },
  roles: {
    auxiliary: list(`am, is, are, was, were, be, been, being, has, have, had, having, do, does, did,
      there (is|are|was|were|has|have|does|do|seems to be|appears to be),
      (is|are) there (anything|something|a|an|any|another), remains, remain, appears, seems,
      (appears|seems) to (be|have), have got, (has|have) since`),
    adverb: list(`already, still, currently, now, just, yet, also, actually, really, fully, successfully, only, always,
      previously, definitely, even, ever, usually, then, status, marked`),
    determiner: list("a, an, the, your, our, its, their, this, that, any, some"),
    pronoun: list("i, me, we, us, you, it, yourself, this one, that one"),
    plural: list("both, all, each, every, they, them, these, those, everything, others, other, rest"),
    preposition: list(`of, for, to, in, on, at, by, with, from, about, under, via, through, as, into, regarding,
      using, per, according to, based on, including, containing, along with, across`),
    conjunction: [
      ...list(`and, but, so, because, since, although, however, while, whereas, plus, as well as, &, now that,
        meaning, (that|this) means`),
      ", which (means|)",
    ],
    alternative: list("or"),
    negation: list(`not, no, never, nothing, none, neither, nor, without, yet to, unable to, not able to,
      not been able to, (i|we|) (can|could) not, no longer`),
    future: list("will, shall, should, would, going to, about to, gonna, must, may, might, could, can, to be"),
    condition: list("if, whether, once, when, whenever, until, unless, as soon as, in case, before, should you"),
    lookup: list("find, found, see, locate, located, available, listed, on file, record of, exist, exists, appear"),
    assent: list("yes, yep, yeah, correct, sure, certainly, absolutely"),
    time: list(`today, tonight, tomorrow, yesterday, soon, shortly, overnight, immediately, promptly, asap,
      momentarily, (right|straight) away, by now, once more, any (day|minute|moment), in no time, before long,
      on (time|schedule), as soon as possible, (this|next|last) (week|month|morning|afternoon|evening|weekend), (few|several|couple of|within|in|coming) (business|working|) (days|weeks|hours|months|minutes), (a|an|one|the|same|next) (business|working|) (day|week|hour|month),
      end of (day|week|month)`),
    multiplier: list("×, x"),
    idiom: list(`(shall|should|can|could|may) (i|we), (i|we|you) can, (can|could|would) you, no (problem|worries),
      (help|assist) (you|) (with|) today, (check|try) again (shortly|soon)`),
  },
  // `claim` and the rest of `courtesy` come from the policy. No shape here may report, promise, agree or deny.
  shapes: {
    statement: [
      "(•|-|) <newline>",
      "(•|-|) (<lead> (<lead>|)|) <claim> (<stop>|<joiner>)",
      "<courtesy> (<stop>|<joiner>|:)",
      "<question> ? (🙂|😊|)",
      '((our|the) policy (says|states) (:|,|that|)|) ("|) <quote> (.|!|<newline>) ("|) (\\( <quote> \\) (.|)|)',
    ],
    stop: ["(.|!|<newline>) (🙂|😊|)"],
    joiner: ["(,|;|—|–|-) (and|but|while|)", "and|but"],
    lead: [
      "(unfortunately|however|currently|right now|at the moment|so far|as of now|in the meantime|also) (,|)",
      "according to (our|my) (records|system) (,|)",
      "<lead-in> (that|)",
      "i am afraid|it looks like",
    ],
    "lead-in": [
      "(our|my) (records|system) (show|shows|indicate|indicates)",
      "i (can|) (see|confirm)|it appears|the good news is",
      "(i am|we are) (happy|glad|pleased|<so> sorry) to (say|report|confirm|tell you|let you know)",
      "(i am|we are|) <so> sorry",
    ],
    so: ["so|very|really|truly|"],
    else: ["(anything|something) else", "(any|) (other|more|further|) (questions|help|assistance)"],
    help: ["help|assist"],
    courtesy: [
      "(hi|hello|hey) (there|)|good (morning|afternoon|evening)|goodbye|take care|you are welcome",
      "(good|great) news|i (just|) checked|let me check|here is (the latest|(an|the latest) update|what i found)",
      "(thanks|thank you) (so much|very much|) (for <kindness>|)",
      "(i|we) (really|) appreciate your (patience|understanding)",
      "((i am|we are|) <so> sorry|(i|we) (sincerely|) apologize|(my|our|) apologies) (<regret>|)",
      "i (know|understand) (that|this|waiting) (is|can be|must be) (frustrating|disappointing)|i understand",
      "(i am|we are|) (always|) (happy|glad|here) to help (if you (need|have) <else>|)|(i|) hope (that|this) helps",
      "have a (great|good|nice|lovely|wonderful) (day|evening|one)",
      "<invitation> (if you (need|have) <else>|if there is <else> (i can <help> (you|) with|i can do|you need|)|)",
      "<invitation> (if i can <help> (with <else>|further)|with <else>)",
      "if you (need|have) <else> (,|) <invitation>",
    ],
    kindness: [
      "your (patience|understanding|message|question)|asking|waiting|checking (in|)|reaching out|getting in touch",
      "contacting us|following up|bearing with (me|us)",
    ],
    regret: [
      "(about|for) (that|the wait|keeping you waiting|(the|any) (inconvenience|trouble) (this (causes|may cause)|caused|))",
    ],
    invitation: ["(please|just|) (feel free to|do not hesitate to|) (let (me|us) know|ask|reach out|get in touch)"],
    question: [
      "(is there|) <else> (i can (<help> (you|) with|do for you)|you need|you would like to know|) (today|)",
      "(how|what) (else|) can i <help> (you|) (with|) (today|)",
      "(can i <help> (you|) with|do you (need|have)|need) <else> (today|)",
    ],
  },
  plural: (name) => `${name}s`,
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
  weakNumbers: { one: 1, single: 1 },
  repeats: { twice: 2, thrice: 3, "(only|just) once": 1 },
  currencies: {
    "(dollar|dollars|buck|bucks)": DOLLARS,
    "(us $|us dollars)": ["USD"],
    "(euro|euros)": ["EUR"],
    "(pound|pounds|quid)": ["GBP"],
    "(peso|pesos)": ["MXN", "ARS", "CLP", "COP", "PHP"],
    "(rupee|rupees)": ["INR", "PKR"],
    yen: ["JPY"],
    "(cent|cents|pence|percent|%)": ["none"],
  },
  months: spellings(`january jan, february feb, march mar, april apr, may, june jun, july jul, august aug,
    september sep sept, october oct, november nov, december dec`),
  weekdays: spellings("sunday sun, monday mon, tuesday tue, wednesday wed, thursday thu, friday fri, saturday sat"),
  ordinalEndings: ["st", "nd", "rd", "th"],
  dateJoiners: [",", "of", "the"],
  restating: {
    stem,
    synonyms: spellings(`reach arrive arrives appear show, costs cost fee, receive get, item items product products,
      tell let know, need needs require requires required, cancel cancelled canceled cancelling cancellation,
      deliver delivery delivered, pay payment paid, send sent go goes`),
    free: `a an the your our its their this that these those any i me we us you it they them am is are be been being
      has have had do does will would can could may should of for to in on at by with from as into within between and
      or but so which if when once usually typically generally normally just also simply currently please note sorry
      afraid unfortunately policy according per under there up long able welcome good news however though back take takes use using all every like such since because`.split(
      /\s+/,
    ),
    completed: list("had, was, were, did, already"),
    promising: list("will, should"),
    pointers: list("your, it, this, i, you"),
    limits: spellings("if when once provided, unless except, only, before until, most"),
    bounds: list("after, before, over, under, least, than"),
    concessions: ["even"],
    rangeJoiners: list("to, and, or"),
    contrasts: list("but, so, because, since, however, although, while, ;"),
  },
};
