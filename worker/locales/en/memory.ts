import type { Asking, MemoryLanguage, Telling } from "../../memory/language.ts";
import { anyOf, pattern as spelledOut } from "../../memory/wording.ts";
import { themes } from "./memory-themes.ts";

/** A pattern that also takes the "u" of a text message. */
function pattern(template: TemplateStringsArray, ...parts: string[]): RegExp {
  const { source, flags } = spelledOut(template, ...parts);
  return new RegExp(source.replace(/\byou\b/g, "(?:you|u)"), flags);
}

const I_AM = "(?:im|i am)";
const OFTEN = `(?: ${anyOf("also, always, usually, really, much, generally, normally, actually, now, still, just, only, do")})*`;
const PREFER = `(?:i|id|i would|we)${OFTEN} ${anyOf("prefer, rather, preferred")}`;
const WISH = `(?:${PREFER}|i${OFTEN} like)`;
const MY = `(?:my|our)(?: ${anyOf("new, current, home, work, full, first, real, usual, preferred, best, main, correct")})*`;
const IS = "(?: is| are|s|:)(?: (?:now|actually|still))?:?";
const QUESTION =
  anyOf(`what, whats, where, wheres, when, whens, why, how, hows, who, whos, which, can, could, would, will,
  do (?:you|i|we|they), does, did, is (?:it|there|my|that|this|the), are (?:you|there|my), am i, has, have (?:you|i), any`);
const ORDER =
  anyOf(`cancel, send, ship, show, tell, give, check, track, refund, change, update, book, schedule, search, find,
  calculate, remind, i (?:want|need), id like, i would like, help`);
const STARTER =
  anyOf(`${QUESTION}, ${ORDER}, i, im, ive, id, my, we, please, pls, remember, keep (?:that|this) in mind, forget, dont, do not, call me,
  contact me, thanks, thank you, also, you can, nice to, the (?:order|package|parcel), order #?\\d+`);

/** What follows "my name is" or "I'm" without being a name. */
const NO_NAME =
  anyOf(`not, wrong, incorrect, misspel+(?:ed|t), spel+(?:ed|t), missing, different, written, listed, showing, on,
  in, at, the, a, an, and, but, or, so, from, with, here, there, again, back, later, now, soon, asap, today, tomorrow, tonight,
  when, if, about, after, before, by, to, for, of, please, thanks, i, im, my, me, you, it, that, this, very, really, just, still,
  right, sorry, fine, ok, okay, good, great, done, new, sure, ready, back, angry, upset, furious, mad, happy, unhappy, lost, urgent,
  immediately, crazy, unacceptable, ridiculous, terrible, awful, outrageous, broken, vegan, vegetarian, allergic, order, instead,
  american, canadian, british, english, mexican, spanish, french, german, australian, indian, irish, italian, chinese, btw,
  (?:mon|tues|wednes|thurs|fri|satur|sun)day, [a-z]{3,}ing, disappointed, frustrated, confused, worried, interested, ${QUESTION}`);
const WORD = String.raw`(?!${NO_NAME}\b)[a-z\u00df-\u024f\u0370-\u1fff\u3040-\ud7ff-]{1,30}`;
const NAME = String.raw`(?<value>(?:(?:mr|mrs|ms|dr)\.? )?${WORD}(?:\.? ${WORD}){0,3})`;
const NAME_END = String.raw`(?: (?:here|again|instead|from now on))?(?=$| ?[,:—–-]| (?:and|but|from|with|${STARTER})\b)`;

const CHANNEL =
  anyOf(`e-?mails?, e-?mailed, (?:tele)?phone(?: calls?)?, calls?, called, texts?(?: messages?)?, texted, texting,
  sms, whatsapp, chat, post, mail`);
const REACH = anyOf("contact, reach, notify, update, message, write to, get in touch with, get hold of");
const TONGUE = anyOf("english, spanish, french, german, portuguese, italian, dutch, chinese, japanese, arabic, hindi");
const HANDOVER =
  anyOf(`pick ?-?ups?, pick (?:\\w+ ){1,2}up, collect\\w*, deliver(?:y|ies|ed), shipping, couriers?, parcels, packages,
  lockers?`);
const PLACE = String.raw`(?=.*(?:\d|\b(?:street|st|road|rd|avenue|ave|lane|drive|way|house|cottage|square)\b))`;
const NO_VALUE = String.raw`(?!(?:not|wrong|incorrect|missing|different|invalid|outdated|showing|listed|on|in|the same)\b)`;
const KIN = anyOf(
  "dog, cat, pet, puppy, wife, husband, partner, son, daughter, child, kid, baby, mum, mom, dad, company",
);
const DETAIL =
  anyOf(`favou?rite [a-z ]{1,30}?, birthday, anniversary, (?:[a-z-]+ )?size, time ?zone, nickname, pronouns,
  budget, job, ${KIN}s? (?:name|birthday)`);

const INFORMING =
  anyOf(`fyi, (?:just )?so you know, (?:just )?so youre aware, for (?:the|your) records?, for your info(?:rmation)?, for future reference,
  for next time, (?:just )?(?:a )?heads up, just (?:to let|letting) you know, (?:i )?(?:just )?(?:wanted|want) (?:to let you|you to) know(?: that)?,
  (?:i thought )?you should know(?: that)?, (?:one|some) ?thing (?:to know )?about me, (?:a )?(?:fun fact|bit) about me, in case it (?:helps|matters),
  i should mention(?: that)?, worth (?:knowing|noting|mentioning)(?: that)?`);

const DEALINGS =
  anyOf(`order\\w*, refund\\w*, return\\w*, cancel\\w*, charge[ds]?, buy, bought, purchase\\w*, paid, spen[dt], ticket,
  warranty, invoice, receipt, account, tracking, shipped, delivered, arrived?, declined, (?:my|the) (?:parcel|package|shipment)`);
/** What "my" may stand before in a fact. Anything else may be something that they bought. */
const OWN_LIFE =
  anyOf(`${KIN}, children, family, parent, mother, father, brother, sister, grand[a-z]+, (?:girl|boy)friend, (?:room|flat|house)mate, neighbou?r,
  house, home, flat, apartment, building, street, road, place, driveway, office(?! chair), work, boss, job, shift, schedule, hobby, hobbie,
  eyesight, hearing, health, english, car`);

const tellings: Telling[] = [
  { kind: "name", pattern: pattern`^(?:${MY} name${IS}|(?:the )?names|${I_AM} called|i go by) ${NAME}${NAME_END}` },
  {
    kind: "name",
    pattern: pattern`^(?:you (?:can|may)|just|everyone|people|(?:${PREFER}|i like) (?:to be|being|that you|you))
      \scall(?:s? me|ed| me) ${NAME}${NAME_END}`,
  },
  { kind: "name", proper: true, pattern: pattern`^(?:call me|${I_AM}|this is) ${NAME}${NAME_END}` },
  { kind: "name", proper: true, pattern: pattern`^(?:its )?(?<value>${WORD}) here(?=$|,)` },
  {
    kind: "address",
    pattern: pattern`^(?:${MY}(?: (?:delivery|shipping|mailing|postal|street))? address(?:${IS}| (?:has )?changed to)
      |(?:i|we)${OFTEN} live (?:at|on)|(?:i|ive|i have|we|weve)${OFTEN} moved to(?= \d)) ${NO_VALUE}${PLACE}(?<value>.+)`,
  },
  {
    kind: "location",
    pattern: pattern`^(?:(?:i|we)${OFTEN} live in|${I_AM} (?:based in|living in)|(?:i|ive|i have)${OFTEN} moved to)
      \s(?<value>[^,]+(?:, [^ ,]+$)?)`,
  },
  { kind: "email", pattern: pattern`^${MY} e-?mail(?: address)?${IS} (?<value>[^ @]+@[^ ,]+)` },
  {
    kind: "phone",
    pattern: pattern`^${MY} (?:(?:tele|cell ?)?phone|mobile|cell|whatsapp|contact)(?: number)?${IS} (?<value>[+(]?\d[\d ().-]{5,20}\d)`,
  },
  {
    kind: "contact",
    pattern: pattern`^(?:${PREFER}(?: [a-z]+){0,6}?|(?:i|id|i would)${OFTEN} (?:like|want) (?:to be|being|you to) [a-z]+(?: me)?(?: only)? (?:by|via|on|over|through))
      \s(?<!\b(?:my|the|an|a) )\b(?<value>${CHANNEL})\b(?! (?:me )?(?:a|an|the|my|with)\b).*`,
  },
  {
    kind: "contact",
    pattern: pattern`^(?:(?:(?:always|only|just|you can) )*${REACH} me(?: only)?|(?:the )?(?:best|easiest) way to ${REACH} me is
      |${MY} (?:contact (?:method|preference)|(?:method|way|means) of contact|channel)${IS})
      (?: (?:by|via|on|over|through))? \b(?<value>${CHANNEL})\b.*`,
  },
  {
    kind: "contact",
    pattern: pattern`^\b(?<value>${CHANNEL}) (?:is|are|works?) (?:the )?(?:best|better|easiest|fine for me|my preferred).*`,
  },
  {
    kind: "contact",
    pattern: pattern`^(?:(?:always|only) (?:e-?mail|text|call) me|(?:never|dont|do not) (?:call|phone|text|e-?mail) me)
      (?:$|(?:,| (?:before|after|at|on|in|during)\b).*)`,
  },
  {
    kind: "language",
    pattern: pattern`^(?:${PREFER}(?: (?:[a-z]+ ){0,5}(?:in|speak|use))?|i${OFTEN} speak|${MY}(?: native)? language${IS}
      |always (?:[a-z]+ ){1,3}in) (?<value>${TONGUE})(?=$|,| (?:over|to|only|better)\b).*`,
  },
  { kind: "delivery", pattern: pattern`^${WISH} (?<value>(?:[a-z-]+ ){0,5}?${HANDOVER}\b.*)` },
  {
    kind: "delivery",
    pattern: pattern`^(?:always (?:leave|deliver|ship|send|drop)|you can (?:always |just )?(?:leave|drop) (?:stuff|things|(?:my )?(?:parcels|packages))|(?:leave|drop|deliver) (?:my |all |any |the )*(?:parcels|packages|deliveries)) .+`,
  },
  {
    kind: "delivery",
    pattern: pattern`^(?:i can only (?:receive|take|accept) ${HANDOVER}|${I_AM} (?:never|only|usually|always) (?:at )?home\b).*`,
  },
  {
    kind: "allergy",
    pattern: pattern`^(?:${I_AM}|(?:my|our) [a-z]+(?: is| are|s)|we are)(?: (?!not\b)[a-z]+){0,2} (?:allergic|intolerant) to (?<value>.+)`,
  },
  {
    kind: "allergy",
    pattern: pattern`^(?:i have|ive got|i have got|my [a-z]+ has) (?!no\b)(?:an? )?
      (?<value>(?:[a-z-]+ ){0,4}(?:allergy|allergies|intolerance)\b.*)`,
  },
  {
    kind: "allergy",
    pattern: pattern`^${I_AM}${OFTEN} (?<value>(?:lactose|gluten)[ -]intolerant|co?eliac|diabetic)\b`,
  },
  {
    kind: "allergy",
    pattern: pattern`^i (?:cant|cannot|can not) (?:eat|drink) (?!(?:it|this|that|these|them)\b)(?<value>.+)`,
  },
  {
    kind: "diet",
    pattern: pattern`^(?:${I_AM}|we are)${OFTEN} (?:a )?(?<value>vegan|vegetarian|pescatarian|(?:gluten|dairy)[ -]free)(?: now)?\b`,
  },
  {
    kind: "diet",
    pattern: pattern`^i${OFTEN} (?:(?:dont|do not|never) (?:eat|drink)|(?:eat|keep) (?=kosher|halal)) ?.+`,
  },
  { kind: "note", pattern: pattern`^my ${DETAIL}${IS} ${NO_VALUE}(?<value>.+)` },
  { kind: "note", pattern: pattern`^(?:my|our|i have an?) (?:[a-z]+ )?${KIN}(?: is|s)? (?:called|named) (?<value>.+)` },
  { kind: "note", pattern: pattern`^(?:i${OFTEN} (?:wear|take)|${I_AM}) (?:an? )?size (?<value>.+)` },
  { kind: "note", tentative: true, pattern: pattern`^i work (?:as|at|for|in|from|nights|weekends)\b.*` },
  {
    kind: "note",
    pattern: pattern`^${I_AM} (?:(?:left|right)[ -]handed|colou?r ?blind|deaf|hard of hearing|\d\d years old)\b.*`,
  },
  {
    kind: "note",
    tentative: true,
    pattern: pattern`^(?:i${OFTEN} (?:play|drive|ride|own|study|teach|collect|live|use an?)|i have (?:an?|two|three|\d) ${KIN}(?:s|ren)?\b
      |${I_AM} an? (?!(?:bit|little|lot|tad|(?:[a-z]+ )?(?:customer|member|bot|person|human))\b)[a-z]+(?: [a-z]+)?$)(?: .+)?$`,
  },
  {
    kind: "preference",
    tentative: true,
    pattern: pattern`^i${OFTEN} (?:prefer|like|love|hate|dislike|dont like)\s
      (?!(?:it|this|that|you|your|the|to|not|my|how|what|a|an)\b)(?<value>.+)`,
  },
];

const SAID = anyOf(`tell you, told you, say, said, mention(?:ed)?, give you, gave you, give, ask(?:ed|ing)?(?: you)?,
  talk(?:ed|ing)?(?: to you)?, discuss(?:ed|ing)?, chat(?:ted|ting)?, speak, spoken?, contact(?:ed)? you, wr[io]te(?: to you)?, share`);
const LEAD = `(?:(?:(?:can|could|would) you )?(?:please )?(?:tell me|remind me(?: of)?)|(?:do|can) you (?:still )?(?:know|remember|recall)) `;
const WHAT = `(?:${LEAD})?(?:what|whats|which)`;
const PAST =
  anyOf(`(?:the )?(?:last|previous|other|earlier) (?:time|chat|conversation|day|week|month|visit), yesterday, earlier, before,
  previously, (?:a few |\\w+ )?(?:days?|weeks?) ago, this morning`);

const askings: Asking[] = [
  {
    about: "everything",
    pattern: pattern`^(?:${WHAT}(?: (?:else|exactly|other|personal|info(?:rmation)?|data|details|things|facts|notes|preferences)){0,2} (?:do you|have you|you)(?: [a-z]+)? (?:know|remember|have|stored|saved|got|learned|noted|keep)
      (?: [a-z]+){0,2} (?:about|on|of|for) me\b|${WHAT} do you remember$|do you (?:still )?(?:remember|know) (?:anything about )?me$|remember me$
      |${WHAT} (?:did i|have i|i) (?:ask|asked|tell|told) you to (?:remember|note|keep in mind)$|${WHAT}(?: are)? my preferences
      |${WHAT} (?:did i|have i|i|ive)(?: just)? (?:tell|told) you(?: so far| ${PAST})?$
      |(?:tell|show) me (?:everything|all|what)(?: that)? you (?:know|remember|have)(?: (?:about|on) me)?$)`,
  },
  {
    about: "name",
    pattern: pattern`^(?:(?:${LEAD})?who (?:am i|i am)|${WHAT} (?:am i|${I_AM}) called|${WHAT} (?:should|do) you call me)$`,
  },
  {
    about: "contact",
    pattern: pattern`^(?:${LEAD})?(?:how (?:(?:do|would|did) )?i(?: said? i)? (?:like|prefer|want|wanted|ask|rather)\b.*\b(?:contact|reach|touch|notif|hear from)
      |(?:how (?:should|do) you|whats the best way to) ${REACH} me$|do i prefer ${CHANNEL} or )`,
  },
  {
    about: "allergy",
    pattern: pattern`^(?:${LEAD})?(?:(?:what(?: [a-z]+)? )?(?:am i|im|i am) allergic\b(?<=what.*|^am i.*)|(?:what allergies )?do i have(?<=allergies.*)$
      |(?:do|if) i have (?:any|an?)? ?(?:[a-z]+ )?(?:allerg|dietary)|(?:what|which)(?: [a-z]+)? (?:cant i|can i not|should i not) eat)`,
  },
  { about: "delivery", pattern: pattern`^where (?:should|do) you (?:leave|drop) my (?:parcels|packages|deliveries)$` },
  { pattern: pattern`^(?:${WHAT}(?: is| was| are)?|whens?(?: is)?|${LEAD.trim()}) (?<topic>my ${DETAIL})$` },
  { about: "address", pattern: pattern`^(?:${LEAD})?where (?:do )?i live(?: now| these days)?$` },
  {
    about: "location",
    pattern: pattern`^${WHAT} (?:city|town|state|country|area) (?:am i|do i|im|i)(?: (?:live|living|based|located))? (?:in|from)$`,
  },
  {
    about: "delivery",
    pattern: pattern`^(?:${LEAD})?(?:how|where|when) (?:do )?i(?: usually)? (?:like|prefer|want)\b.*\b${HANDOVER}`,
  },
  {
    pattern: pattern`^${WHAT}(?: was| is)? (?:my|our) (?:last|previous|earlier) (?:question|request|conversation|chat|message)`,
  },
  {
    pattern: pattern`^(?:(?:(?:can|could) you )?(?:recap|summari[sz]e|sum up|(?:remind me|do you remember)(?: of| about)?) (?:our|my|the) (?:[a-z]+ )?(?:conversation|chat|discussion)
      |where (?:did we (?:leave off|leave things|get to|stop)|were we)|${WHAT} (?:was|were) (?:our|my) (?:[a-z]+ )?(?:conversation|chat)s? about)`,
  },
  { pattern: pattern`^${WHAT} was (?:i|it|that)(?: that)?(?: i)? (?:needed|wanted|after|here for) ${PAST}$` },
  {
    pattern: pattern`^(?:${LEAD})?(?:what|which|where|when|who|why|how)(?<topic>(?: (?!(?:do|can|should|could|to|is|will|about|s)\b)[a-z]+){0,3}
      \s(?:(?:did|have|had|was|were) (?:i|we)(?: [a-z]+)?? ${SAID}|(?<=^${LEAD}.*|\bit )(?:i|we)(?: [a-z]+)?? ${SAID})\b.*)`,
  },
  { pattern: pattern`^(?:did|have) (?:i|we)(?: ever)? ${SAID}(?: (?:to|with) you)? ${PAST}$` },
  { tentative: true, pattern: pattern`^(?:did|have) (?:i|we)(?: ever| already)? ${SAID}\b(?<topic>.*)` },
  {
    pattern: pattern`^${WHAT} did (?:i|we) (?!(?:order|buy|purchase|get|pay|spend|receive|return)\b)[a-z]+(?: [a-z]+)? ${PAST}$`,
  },
  {
    pattern: pattern`^(?!.*\b(?:${DEALINGS}|get|pay|receive)\b)(?:${LEAD})?(?:what|why) (?:did|was|were) (?:i|my|we|our)\b(?: [a-z]+){1,4} ${PAST}(?: (?:i|we)(?: [a-z]+){1,3})?$`,
  },
  { pattern: pattern`^${WHAT}(?: [a-z]+){0,3} do i (?<topic>play|drive|ride|study|teach|collect)$` },
  { pattern: pattern`^${WHAT} do you remember (?<topic>.+)` },
  { pattern: pattern`^${WHAT} (?:do|did) i(?: usually)? (?:prefer|like)(?<topic>.*)`, about: "everything" },
  {
    tentative: true,
    pattern: pattern`^${WHAT} (?<topic>[a-z ]{1,30}) do (?:i (?:prefer|like|speak|wear)|you have (?:for me|on file))`,
  },
  {
    tentative: true,
    pattern: pattern`^(?:(?:do|can) you (?:still )?(?:remember|recall)(?! (?:that|this|to)\b)|remind me (?:of|what)) (?<topic>.+)`,
  },
  {
    tentative: true,
    pattern: pattern`^(?:${WHAT}(?: is| was| are| do you know about)?|${LEAD.trim()}|(?:when|who)s?(?: is)?|do you have) (?<topic>my .+)`,
  },
];

export const memory: MemoryLanguage = {
  boundary: new RegExp(
    String.raw`(?! and i\b(?<=(?:^|, )my [a-z]{1,20} and i))(?:,? (?:and|but|so|plus)|,| [—–-]) (?=(?:also |now )?${STARTER}\b)`,
    "g",
  ),
  abbreviations: ["st", "ave", "rd", "dr", "mr", "mrs", "ms", "apt", "no", "ste", "blvd", "ln"],
  opening: pattern`^(?:${anyOf(`hi there, hello there, hey there, hi, hello, hey, good (?:morning|afternoon|evening), ok, okay, oh, well,
    so, and, but, plus, also, actually, now, again, please, pls, btw, by the way, ${INFORMING},
    from now on, in (?:the )?future, going forward, one more thing, quick question, sorry, thanks,
    thank you, no, yes, correction, wait, remind me(?=,), (?:im|i am) back, (?:its )?me again, nice to meet you`)}(?:[ ,:!—–-]+|$)){1,6}`,
  closing: pattern`(?:,? ${anyOf(`please, pls, thanks, thank you, btw, by the way, again, though, too, as well, ok, okay, for me,
    ${INFORMING}, from now on, in (?:the )?future`)}){1,3}$`,
  asks: pattern`^(?:${QUESTION}|${ORDER})\b`,
  wonders: pattern`^(?!.*\b(?:happens|what if|where(?:s| is| are) (?:my|the)|(?:can|could|should|will|would|may) i (?!avoid|not|stay)|i (?:need|have to|get(?! home| up| around)|pay|send|return|owe)\b))
    (?:what|which|where|when|who|why|how (?:many|old|tall|often|big|(?=do i (?:feel|get around|commute|usually|keep fit|spend))|would you (?:know|recogni[sz]e|find)|(?:does|should) the (?=driver|courier))|is there|are there|am i|do i|(?:is|are|does|do|would)(?= .* (?:for|suits?) me\b)|does my|is my
    |(?:do you|(?:anything )?you) (?:know|remember|recall)|(?:can|could) you (?:tell|remind) me (?=wh)|any idea)s?\b(?:(?<= i)|(?<= my)|.*\b(?:i|im|my|me|mine|we|our|drivers?|couriers?)\b)`,
  ofSelf: /\b(?:(?:do|am|was) i|(?:suits?|for|about) me|about my|my (?:usual|preferred|favou?rite)|avoid)\b/,
  describes: pattern`^(?:(?:i|we)${OFTEN} (?!(?:did|had|was|were|will|would|can|could|got|sent|paid|bought|said|told|[a-z]+[^e]ed)\b)[a-z]
    |(?:im|ive|were|weve|ill be|well be) |.*\bonly (?:time|day)s? (?:i|we) can\b|(?:i|we)${OFTEN} (?:can only|moved|retired|started|adopted|switched|got married|was born)\b
    |(?:my|our) (?:[a-z-]+ )?${OWN_LIFE}s? |(?:theres|there is|there are) .*\b(?:my|our)\b
    |(?:nobody|no one|someone)(?: is|s) .*\bhome\b|.*\b(?:works?|suits?|is|are) (?:[a-z]+ )?(?:best|better|bad|good|easiest) for (?:me|us|${HANDOVER}|${CHANNEL})\b
    |.*\b(?:parcels|packages|deliveries|drivers?|couriers?) (?:should|must|can|needs? to|ha(?:s|ve) to)\b)`,
  informs: pattern`\b${INFORMING}\b|^(?:i|we) (?:always|usually|normally|generally)\b`,
  dealings: pattern`\b${DEALINGS}\b`,
  troubles: pattern`\b${anyOf(`want, wanna, need, would like, wish, hope, wonder(?:ing)?, think, guess, mean, see, understand, know,
    question, help, trying, looking, waiting, expecting(?! a (?:baby|child)), asking, still, yet, keeps?, error, broken?, damaged, wrong,
    missing, lost, late(?! (?:shift|night|hour)), dead, stuck, issue, trouble, (?<!are a |is a )problem, wont, cant(?! stand), cannot, isnt, doesnt, didnt, hasnt, havent,
    not (?:working|happy|sure|able), unable, you, your, sorry, bored, tired, hungry, sad, angry, upset, confused,
    (?:will|can|could|would|should|does) (?:the|my|it|i|we), (?:where|when|what)(?:s| is| are) (?:my|the), how (?:much|long),
    (?:fine|good|ok|okay|back|done|here|ready|set)$, (?<!at )(?:it|this)$`)}\b`,
  tellings,
  remember: pattern`^(?:(?:can|could|will|would) you (?:please )?|i (?:want|need) you to |id like you to |just )?
    (?:remember|(?:dont|do not|never) forget|(?:keep|bear) in mind|(?:make a |take )?note(?: down)?)
    (?: (?:this|for next time|for later|for the future))?(?: that\b[,:]?|[,:]|(?<task> to\b)|(?= (?:i|im|ive|my|our|we)\b))`,
  rememberThat: pattern`^(?:(?:can|could|will) you )?(?:(?:remember|note|dont forget|make a note of) (?:that|this|it)|(?:keep|bear) (?:that|this|it) in mind)$`,
  subject: /^(?:my|our) [a-z -]{1,40}? (?:is|are)(?: called| named)?\b/,
  forgettings: [
    pattern`^(?:(?:can|could|will|would) you (?:please )?|i (?:want|need) you to |you can |just )?
      (?:forget|stop remembering|(?:dont|do not) remember)\b(?<topic>.*)`,
    pattern`^(?:(?:can|could) you )?(?:delete|erase|remove|clear|wipe) (?<topic>(?:everything|all|what)(?: that)? (?:you (?:know|remember)|i (?:told you|said)).*
      |your memory.*|.+(?= from (?:your )?memory$))`,
    pattern`^${I_AM} (?:no longer|not(?=.* any ?more$)) (?<topic>allergic to .+|(?:a )?(?:vegan|vegetarian).*)`,
  ],
  askings,
  themes,
  topics: {
    name: /^(?:(?:first|full|last) )?name$/,
    email: /^e-?mail(?: address)?$/,
    phone: /^(?:(?:tele|cell ?)?phone|mobile|cell|contact) number$|^(?:number|phone)$/,
    address: /^(?:(?:home|delivery|shipping|mailing|postal|street|new|saved) )?address$|^live[ds]?$/,
    contact: /\b(?:contact(?:ed|ing)?|reach(?:ed)?|communication)\b/,
    language: /^(?:(?:preferred|native) )?language(?: prefer\w*)?$/,
    delivery: /^(?:delivery|shipping) (?:preferences?|instructions)$|^preferred (?:delivery|shipping)/,
    allergy: /^(?:food )?(?:allerg(?:y|ies|ic)|intolerances?)$/,
    diet: /^diet(?:ary \w+)?$/,
  },
  everything: pattern`^(?:about )?(?:me|myself|everything|all|it all|your memory)$
    |^(?:everything|all|what)(?: that)?(?: (?:you (?:know|remember|have)|(?:i|ive|i have) (?:said|told you)))?(?: (?:about|on) (?:me|myself))$
    |^(?:everything|all)(?: that)? (?:you (?:know|remember)|(?:i|ive|i have) (?:said|told you))$|^what you (?:know|remember)$`,
  filler: new RegExp(
    String.raw`\b${anyOf(`${SAID}, about, regarding, of, on, for, to, with, the, a, an, my, our, i, im, we, you, me, that, this, it, what,
      which, where, is, was, were, are, am, did, do, have, had, just, last, any ?more, anything, something, everything, all, ever, here, in,
      called, named, (?<!(?:first|full|last|my|^) ?)name`)}\b`,
    "g",
  ),
  past: pattern`\b${PAST}\b`,
  pointsBack: pattern`\b(?:(?:i|we)(?: (?:was|were|had|have|just))? ${SAID}(?: about\b| ${PAST}|(?<=mentioned|discussed))
    |(?:from|as) ${PAST}|same (?:order|one|thing|issue|problem))`,
  secret:
    /\b(?:password|passcode|passphrase|pin(?: code| number)?|cvv|cvc|ssn|social security number|api key)(?: for [a-z ]{1,30})?(?: is|:) /,
  phrases: {
    thanks: "Thanks.",
    thanksByName: "Thanks, {name}.",
    noted: "I'll keep that in mind.",
    onlyANote: "It's only a note for our chats, so nothing else changes.",
    notChecked: "I can't check ingredients against it, so please keep reading labels yourself.",
    anonymous: "I don't know who is writing, so I can only keep it for this conversation.",
    secret: "I don't keep card numbers or passwords, so I won't remember that.",
    told: "You told me:",
    asked: "Earlier you wrote:",
    lastTime: "Last time you wrote:",
    ownWords: "Those are your own words, and not from our records. Ask me if you want the latest.",
    nothing: "I remember nothing on that from our conversations.",
    nothingExact: "I found no exact match for that. You told me:",
    nothingAtAll: "I remember nothing about you from our conversations so far.",
    forgotten: "Okay, I've forgotten that.",
    forgottenThis: "Okay, I've forgotten all of this:",
    forgottenAll:
      "Okay, I've forgotten all that I remembered about you. The transcripts of our chats are kept separately.",
  },
};
