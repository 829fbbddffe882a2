import type { GateLanguage } from "../../guards/gate/language.ts";

/** Phrases, separated by commas. */
const list = (text: string) => text.split(",").map((phrase) => phrase.trim().replace(/\s+/g, " "));
const spellings = (text: string) => list(text).map((entry) => entry.split(" "));
const numbered = (text: string, first: number, step: number) =>
  Object.fromEntries(list(text).map((word, index) => [word, first + index * step]));

const DOLLARS = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD"];

/** English for the gate. A word is listed as courtesy or neutral only if it cannot report or promise anything. */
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
    auxiliary:
      list(`am, is, are, was, were, be, been, being, has, have, had, having, do, does, did, there (is|are|was|were|has),
      remains, remain, appears, seems, (appears|seems) to (be|have)`),
    adverb:
      list(`already, still, currently, now, just, yet, also, actually, indeed, really, very, so very, truly, fully, quite,
      unfortunately, sadly, successfully, officially, presently, only, always, completely, totally, sincerely, terribly, previously`),
    determiner: list("a, an, the, your, our, my, its, their, this, that, any, some"),
    pronoun: list("i, me, we, us, you, it, yourself"),
    plural: list("both, all, each, every, they, them, these, those, everything, others, other, rest"),
    preposition: list(
      "of, for, to, in, on, at, by, with, from, about, under, via, through, as, into, regarding, using, per, according to",
    ),
    conjunction: list(
      "and, but, so, because, since, though, although, however, while, whereas, which, plus, as well as, &, meaning",
    ),
    alternative: list("or"),
    negation:
      list(`not, no, never, nothing, none, neither, nor, without, yet to, unable to, (can|could) not, not able to,
      (i|we) (can|could) not, no longer`),
    future: list(
      "will, shall, should, would, going to, about to, gonna, must, may, might, could, can, to be, due to be",
    ),
    condition: list("if, whether, once, when, whenever, until, unless, as soon as, in case, before"),
    offer: list(`(shall|should|can|could|may) (i|we), (i|we) (can|could), (would|do) you (like|want|prefer|need),
      (can|could|would) you, you (can|could|may), please, feel free to, (do not|never) hesitate to, let (me|us) know,
      (i|we) (would|will) be (happy|glad) to, (happy|glad) to, you are welcome to, tell me, you would (like|prefer), how (can|may) i`),
    lookup:
      list(`find, found, see, seeing, finding, locate, located, available, listed, on file, on record, record of, exist, exists,
      show, shows, showing, shown, seem to find, provided, give you, know, appear, match, matching, matches`),
    assent: list("yes, yep, yeah, correct, that is (right|correct)"),
    time: list(`today, tonight, tomorrow, yesterday, soon, shortly, overnight, immediately, promptly, asap, momentarily,
      (right|straight) away, any (day|minute|moment), in no time, before long, on (time|schedule), as soon as possible,
      (this|next|last) (week|month|morning|afternoon|evening|weekend), days, weeks, hours, months, minutes,
      (a|an|one|the|same|next) (business|working|) (day|week|hour|month), end of (day|week|month)`),
    multiplier: list("×, x"),
    courtesy:
      list(`hi, hello, hey, (hi|hello|hey) there, good (morning|afternoon|evening), goodbye, bye, bye for now, take care, cheers,
      thanks, thank you, (thanks|thank you) (so|very) much, (thanks|thank you) again, welcome, my pleasure, a pleasure, anytime, any time,
      no (problem|worries|trouble) (at all|), not (a problem|at all), (do not|no need to|not to) worry, of course, sure, sure thing, okay, ok,
      alright, all right, got it, understood, certainly, absolutely, sorry, so sorry, apologies, apologize, apologise, afraid, understand,
      appreciate, realize, realise, i know, i hear you, hope, hopefully, glad, happy, pleased, wish, (good|great|bad|better) news,
      frustrating, frustration, annoying, disappointing, disappointment, upsetting, inconvenient, inconvenience, trouble, hassle, confusion,
      patience, patient, understanding, help, helps, helpful, helping, assist, assistance, question, questions, concern, concerns,
      (help|assist) (you|) (with|) today, do for you (today|), here (to help|for you|if|whenever), here (is|are), here you go,
      have a (great|good|nice|lovely|wonderful|fantastic) (day|one|evening|week|weekend|rest of your day), enjoy (your|the rest of your) day,
      enjoy, enjoying, all the best, (best|kind) regards, best wishes, (anything|something) else, checked, checking, looked (up|into|at),
      (had|took|taken) a look, (looks|seems) like, reaching out, reach out, getting in touch, get in touch, contacting, bearing with (me|us),
      asking, ask, letting (me|us) know, (i|we) can (confirm|see|tell you), to (confirm|clarify), say the word, (just|) so you know,
      (virtual|automated|ai) assistant, assistant, bot, not (a|) (real|) (human|person), (that|this) is not (ideal|what you (wanted|hoped for|were hoping for)),
      not the (news|answer|update) you (wanted|were hoping for|hoped for), (double|) - check, double check, (i|we) (would|will) be (happy|glad) to help`),
    neutral:
      list(`what, how, where, who, why, anything, something, more, further, else, such, much, like, need, needs, want, wanted, look,
      look (up|into|at), looking (at|for|into), check, try, hear, say, tell, mean, means, think, believe, confirm, provide, share, send me,
      give me, use, visit, click, view, reply, contact, follow, following, below, above, here, there anything, information, info, details, detail,
      update, updates, status, state, progress, record, records, system, number, numbers, id, reference, summary, conversation, chat, message,
      right now, at (the moment|this time|this point|present|this stage), for now, so far, in the meantime, meanwhile, as of now, again, then,
      recent, most recent, latest, current, exact, specific, precise, firm, marked, marked as, called, includes, including, include, contains,
      containing, consists of, associated, linked, related, wait, the wait, waiting, caused, causes, cause, causing, that (can|must|may) be,
      (can|must) be, (may|might) (have|cause|need), issue, problem, situation, matter, experience, news, answer, great, good, well, oh, ah, quick,
      able to, choosing, different, another one, which one, right one, (right|correct) (number|one), keep an eye on, unexpected, end, side`),
  },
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
  restating: { endings: [], free: [], completed: [], limits: [] },
};
