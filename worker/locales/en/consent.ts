import type { ConsentLanguage } from "../../agent/consent/answers.ts";

const list = (text: string) => text.trim().split(/\s*,\s*/);

export const consent: ConsentLanguage = {
  yes: list(`
    yes, y, yeah, yea, yeh, yah, ya, yep, yup, yess, yse, aye, affirmative, confirm, confirmed, approve, approved, i agree,
    agreed, i accept, i consent, go ahead, go for it, go on, do it, do that, do so, please do, proceed, lets do it,
    lets do that, lets go, make it so, absolutely, definitely, certainly, of course, by all means, you bet, correct,
    thats right, thats correct, id like that, i would like that`),
  softYes: list(`
    ok, okay, okey, k, kk, sure, sure thing, alright, all right, fine, sounds good, sounds great, sounds fine, that works,
    works for me, why not, that would be great, thatd be great, that would be good, that would be helpful, that would help,
    if you could, if you would, if you can, if you dont mind, 👍, 👌, ✅`),
  no: list(`
    no, n, nope, nah, naw, not, dont, do not, never, never mind, nevermind, negative, decline, declined, deny, reject, stop,
    abort, forget it, forget that, forget about it, leave it, skip it, skip, scratch that, changed my mind, change my mind,
    rather not, later, tomorrow, another time, wait, hold on, hold off, hang on, let me think, let me check, 👎, ❌`),
  softNo: list("cancel"),
  filler: list(`
    please, pls, plz, plese, pleas, thanks, thank you, thankyou, thx, ty, cheers, kindly, very much, so much, a lot, and, then, now,
    right now, right away, asap, just, it, that, this, one, the, a, my, me, for, to, i, id, im, ill, ive, we, you, is, its, thats, be, would,
    can, want, like, need, said, sure, great, good, perfect, awesome, cool, lovely, brilliant, excellent, exactly, indeed,
    what i want, what i need, do, really, appreciate, appreciated, much, oh, sorry, ah, um, hmm, hm, well, so, actually, sir, mate, ahead, away, go, with, on, up,
    submit, process, create, raise, file, send, issue, no problem, no worries, 🙏, 🙂, 😊`),
  hedge: list(`
    but, yet, maybe, perhaps, probably, possibly, if, unless, only, after, before, until, first, though, however, except,
    instead, think, guess, suppose`),
  doubt: list(`
    not sure, dont know, do not know, dunno, idk, unsure, no idea, what, huh, pardon, hello, hi, is that, is it, is this,
    is the, is my, can you, can i, can we, would you, would it, would that, do you, do i, you sure, please confirm,
    to confirm, you said`),
};
