import { fold } from "../wording.ts";
import { GAP, type Sheet } from "./sheet.ts";

const MAX_NAME_WORDS = 4;

const TOPIC_CUE =
  "about|regarding|re:|to (?:discuss|review|plan|go over|talk about|talk through)|sobre|acerca de|para (?:hablar|revisar|ver(?! a )|discutir|planear|platicar|tratar)";
const NAME_CUE =
  "called|titled|entitled|named|call it|name it|(?:title|subject)(?: it| is| to|:| should be)|titulad[ao]|que se llame|llamal[ao]|con el (?:titulo|asunto)|(?:titulo|asunto):";
/** Up to what has been read, the end of the sentence, or another part of the request. */
const until = (cues: string) =>
  String.raw`[^${GAP}\n]{1,400}?(?=$|[${GAP}\n]|(?<!\b(?:dra?|mrs?|ms|sra?|prof|lic|ing))[.!?](?:\s|$)|,? (?:${cues})(?![a-z]))`;
const INVITES = "(?:and |y )?(?:invite|invita a|invitar a)";

const QUOTED = /(?:"|“|«|(?<![a-z])'(?=\S))(?<words>[^\n]{1,400}?)(?:"|”|»|'(?![a-z]))/d;
const EMAIL = /[(<]?(?<![\w.+-])(?<words>[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5})[)>]?/d;
const NAMED = new RegExp(String.raw`\b(?:${NAME_CUE}) +(?<words>${until(`with|con|please|${INVITES}`)})`, "d");
const TOPIC = new RegExp(
  String.raw`(?<!how |what )\b(?<words>(?:${TOPIC_CUE}) +${until(`with|con|please|por favor|${INVITES}`)})`,
  "d",
);
const AFTER_NAMES = `${TOPIC_CUE}|on|at|for|to|in|from|every|each|cada|todos|sometime|instead|please|too|as well|para|en|a|el(?= [${GAP}\\d])|por|tambien`;
const names = (cues: string) => new RegExp(String.raw`\b(?:${cues}) +(?<words>${until(AFTER_NAMES)})`, "d");
const WITH = names("with|w/|con|between|meet(?! with|ing)|see(?! if)|(?:talk|speak) to|ver a|attendees:?|asistentes:?");
const ADDED = names("invite(?! (?:for|to|with))|inviting|include|(?:invita|invitar|incluye|agrega|anade) a");
const ALSO = names("(?:and )?add|plus|and|y");
const AFTER_EMAIL = new RegExp(`(?<=${GAP}),? (?:and|y) (?<words>${until(AFTER_NAMES)})`, "d");
const CAPITALIZED = /^\p{Lu}/u;
const REMOVED = names("without|remove|drop|not|instead of|sin|quita a|en (?:vez|lugar) de");
const NOBODY = /^(?:me|myself|i|us|you|it|them|yo|mi|conmigo|also|up|no one|nobody|nadie|a|an|the|on|at|for|to|el|la)$/;

const ASKING = String.raw`schedule|hold|fix|set(?! ?up)|get|find|grab|book|set ?up|arrange|organi[sz]e|plan|create|add|put|make|have|pencil in|block(?: out| off)?|reserve|need|want|like|remind me to|agend\w+|program\w+|apart\w+|reserv\w+|organiz\w+|crea\w*|pon\w*|necesito|quiero|recuerdame`;
const KIND = new RegExp(
  String.raw`^(?:.{0,40}?\b(?:${ASKING}) (?:(?:you )?to )?(?:(?:${ASKING}) )?)?(?:(?:me|us|in|an?|the|my|our|una?|la|el|new|${GAP}{1,40}) ){0,5}(?<words>[a-z\d][^${GAP}\n,.!?]{1,60}?)(?=$|[${GAP}\n,.!?]| (?:on|at|for|in|to|from|para|en|a|el)\b)`,
  "d",
);
const PURPOSE = new RegExp(
  String.raw`\b(?:for|para) (?:(?:the|an?|our|my|la|el|una?) )?(?<words>(?=[a-z])${until("on|at|in|please")})`,
  "d",
);
const NOT_A_KIND = new RegExp(
  String.raw`^(?:${ASKING}|me|us|to|meet|reunir\w*|it|something|time|some time|algo|i|can|could|please|let's|calendar.*|en mi.*|on|at|for|an?|una?)\b`,
);
const DANGLING = /(?:[\s,;:-]+(?:on|at|for|from|in|this|the|and|with|w\/|con|el|la|a|para|de|y))*[\s,;:-]*$/i;

const tidy = (words: string) => words.replace(DANGLING, "").trim();

function listed(words: string | null): string[] {
  return (words ?? "")
    .split(/,|;|&| (?:and|y|e) /i)
    .map((name) => tidy(name.trim().replace(/^(?:and|y|a|with|con) /i, "")))
    .filter((name) => /^\p{L}/u.test(name) && !NOBODY.test(fold(name)) && name.split(" ").length <= MAX_NAME_WORDS);
}

/** What must be taken out before dates are looked for, since it may hold words that look like them. */
export function readVerbatim(sheet: Sheet): { quoted: string | null; emails: string[] } {
  const quoted = sheet.takeWords(QUOTED);
  const emails: string[] = [];
  for (let email = sheet.takeWords(EMAIL); email; email = sheet.takeWords(EMAIL)) emails.push(email);
  return { quoted, emails };
}

/** Reads what the meeting is called or about, and who is named. An amendment may also add and remove people. */
export function readPeople(sheet: Sheet, isAmendment: boolean) {
  const [named, topic] = [sheet.takeWords(NAMED), sheet.takeWords(TOPIC)].map((words) => words && tidy(words));
  const removed = isAmendment ? listed(sheet.takeWords(REMOVED, /^(?!sure|yet|now|really|that|this)/i)) : [];
  const present = listed(sheet.takeWords(WITH));
  const added = listed(sheet.takeWords(ADDED));
  const more = [AFTER_EMAIL, ...(isAmendment ? [ALSO] : [])].flatMap((pattern) =>
    listed(sheet.takeWords(pattern, CAPITALIZED)),
  );
  return { named, topic, present, removed, added: [...added, ...more] };
}

/** What the customer calls the meeting, such as "budget review". */
export function readKind(sheet: Sheet): string | null {
  const kind = [KIND, PURPOSE]
    .map((pattern) => tidy(sheet.takeWords(pattern) ?? ""))
    .find((words) => words && !NOT_A_KIND.test(fold(words)));
  return kind ? kind.charAt(0).toUpperCase() + kind.slice(1) : null;
}
