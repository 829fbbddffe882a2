import type { GateLanguage } from "../../guards/gate/language.ts";
import { list } from "../gate-lists.ts";

const HAPPY = "(happy|glad|pleased|delighted|sorry|afraid)";
const TELL = "(say|report|confirm|share|tell you|inform you|let you know)";

/** The parts that English words play. Outside a question or an invitation, a model may use no others. */
export const roles: GateLanguage["roles"] = {
  auxiliary: list(`am, is, are, be, been, being, has, have, having, do, does, there (is|are|has|have), remains, remain,
    appears, seems, (appears|seems) to (be|have), (have|has) got, (has|have) since, (shows|showing|show) (as|), stands at,
    there (seems|appears) to be`),
  past: list("was, were, had, did, there (was|were)"),
  adverb: list(`already, still, currently, now, just, yet, also, actually, really, fully, successfully, only, do, does,
    indeed, even, presently, very, so, truly, officially, temporarily, completely, simply, sincerely, all`),
  determiner: list("a, an, the, your, our, its, their, my, this, that, any, some, these, those"),
  pronoun: list("i, me, we, you, it, this one, that one"),
  plural: list("both (of|), they, them, either"),
  preposition:
    list(`of, for, to, in, on, at, by, with, from, about, via, through, as, regarding, using, per, containing,
    along with, as for, (on|by|for) (or around|around), around`),
  instead: list("instead of, in place of, rather than, (alternative|substitute|replacement) (to|for)"),
  conjunction: [...list("and, plus, as well as, &, nor"), ", which"],
  contrast: [
    ...list("but, so, because, since, although, though, however, while, whereas, now that, meaning, (that|this) means"),
    ", (which means|as)",
    "as (it|there) is",
  ],
  alternative: list("or"),
  negation: list(`not, no, never, nothing, none, neither, without, yet to, unable to, not (been|) able to,
    (can|could) not, no longer, no more`),
  future: list("will, shall, should, would, going to, about to, gonna, must, may, might, could, can, to be"),
  condition: list("if, whether, in case, should you, whenever you"),
  temporal: list("once, when, whenever, until, unless, as soon as, before, after"),
  question:
    list(`would you (like|prefer|want|rather|care|be interested|mind), (do|did) you (want|need|mean|prefer|have),
    (shall|should|can|could|may) (i|we), (can|could|would|will) you, (is|was) there (anything|something), (are|were) you (interested|looking),
    (anything|something) else, any other, what, which, how, where, want, need, interested, care for,
    (does|would|will) (that|this|it|either) (work|help|do|be (all|okay|ok|everything)), (is|was) (that|this) (all|okay|ok|right|correct|everything)`),
  invitation:
    list(`let (me|us) know, feel free, do not hesitate, (just|please) (ask|say|tell me|reach out|message|send me),
    tell me, reach out, get in touch, (thanks|thank you) (again|) (so much|very much|a lot|) for, (i|we|) appreciate,
    (i am|we are|) (sorry|apologies) (for|about|to hear|to keep), (i|we) apologize for, (my|our) apologies for, (i|we|) hope,
    (i|we) (know|understand|realize) (that is|this is|how|waiting|it is|that can|this can|that must|this must|this may|that may|your|the|delays),
    (i am|we are|i would be|i will be|) (always|more than|) (happy|glad|here) to (help|assist|check|look|answer), (i am|we are) here,
    i can (help|assist|check|look|take a look|take another look), (please|) (double check|recheck|verify) (the|your|that), please (check|confirm) the,
    have a (great|good|nice|lovely|wonderful|fantastic)`),
  courtesy:
    list(`(hi|hello|hey) (there|again|), good (morning|afternoon|evening), goodbye, bye, take care, cheers, you are welcome,
    (good|great|bad) news, (great|good) (question|choice), the (good|bad) news is, (thanks|thank you) (again|) (so much|very much|a lot|),
    my pleasure, (i am|we are|) (sorry|afraid), (i|we) apologize, (my|our|) apologies, (i|we) understand, got it, okay, ok, alright,
    (i am|we are|) ${HAPPY} to ${TELL}, (i|we) (have|) (checked|looked) (on|into|up|) (it|this|that|) (up|) (for you|), let me check,
    i (took|had|have taken|have had) a look, (it|) (looks|seems) like, it (appears|seems), i can (confirm|tell you), as far as i can (see|tell),
    (our|my|the) (records|system|record) (show|shows|indicate|indicates|say|says), according to (our|my|the) (records|system),
    from what i can see, (here is|here are|here you go), (here is|) what i (found|have|can see|see), (a|) quick update, (the|) latest (update|),
    (just|) to confirm, (just|) so you know, for (your|) reference, please note, you are in luck, enjoy (your day|), (check|try) again (shortly|soon|later), best regards,
    i am an automated assistant, (our|the) (policy|policies) (say|says|states), according to (our|the) (policy|policies)`),
  lookup:
    list(`find, found, finding, (can|) see, seeing, locate, located, available, listed, on file, on record, record of, exist, exists,
    appear, match, matches, come up, provided, confirmed`),
  assent: list(
    "yes, yep, yeah, (that is|) correct, that is right, sure (thing|), certainly, absolutely, of course, (yes|) we (sure|) do",
  ),
  time: list(`tonight, tomorrow, yesterday, soon, shortly, overnight, immediately, promptly, asap, momentarily,
    (right|straight) away, by now, any (day|minute|moment), in no time, before long, as soon as possible,
    (this|next|last) (week|month|morning|afternoon|evening|weekend), end of (day|week|month),
    (few|several|couple of|within|in|coming) (business|working|) (days|weeks|hours|months|minutes),
    (a|an|one|the|same|next) (business|working|) (day|week|hour|month)`),
  today: list("today, on (time|schedule)"),
  multiplier: list("×, x"),
  unprovable: list(`did you know, by you, so (is|are|was|has|have|did), (i|we) (have|) checked with,
    because of, owing to, caused by, thanks to, (i|we) (have|had) (already|just), (i|we) already,
    (i|we) (sent|made|gave|took|did|fixed|added|applied|arranged)`),
  rude: list(`stupid, idiot, idiots, dumb, moron, shut up, damn, hell, crap, shit, fuck, fucking, pathetic, ridiculous, annoying me,
    your (own|) (fault|problem|mistake), not (my|our) (problem|fault), you should have, (calm|settle) down, stop (asking|bothering|complaining|whining),
    (as|like) i (told you|said), (i|we) (told|have told) you, learn to read, can you not read, deal with it, go away, (waste|wasting) (of|) (my|our) time,
    (i|we) do not care, get lost, obviously, duh`),
  plain:
    list(`unfortunately, sadly, luckily, fortunately, happily, right now, at (the|this) (moment|time|point), at present, for now, so far,
    as of now, for the (moment|time being), in the meantime, meanwhile, instead, alternatively, as an alternative, as well, too, here, below, please,
    current, (current|) status, number, id, reference, details, information, info, update, well, oh, great, perfect, (for|to) you, exact, exactly,
    specific, following, (on|in|under|for|with) (your|this) account, in (our|the|my) (system|records), on (my|our) end, matching, that number,
    marked (as|), recorded, sitting, that is, i am afraid, either way, again, anymore, at all, same, summary, recent, safely`),
};
