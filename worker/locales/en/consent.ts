import type { ConsentLanguage } from "../../agent/consent/answers.ts";

const list = (text: string) => text.trim().split(/\s*,\s*/);

export const consent: ConsentLanguage = {
  yes: list(`
    yes, y, yeah, yea, yeh, yah, ya, yep, yup, yess, yse, aye, affirmative, confirm, confirmed, approve, approved, i agree,
    agreed, i accept, i consent, go ahead, go for it, do the needful, go on, do it, do that, do so, just do it, just go ahead,  i confirm, i approve, please do, proceed, lets do it,
    lets do that, lets go, make it so, obviously, absolutely, definitely, certainly, of course, by all means, you bet, correct,
    book it, schedule it, set it up, lock it in, thats right, thats correct, id like that, i would like that`),
  softYes: list(`
    ok, okay, okey, k, kk, sure, sure thing, alright, all right, fine, sounds good, sounds great, sounds fine, that works,
    works for me, perfect, looks good, looks great, looks right, looks fine, why not, that would be great, thatd be great, that would be good, that would be helpful, that would help,
    if you could, if you would, if you can, if you dont mind, 👍, 👌, ✅`),
  no: list(`
    no, n, nope, nah, naw, not, dont, do not, never, never mind, nevermind, negative, decline, declined, deny, reject, stop,
    abort, forget it, forget that, forget about it, leave it, skip it, skip, scratch that, changed my mind, change my mind,
    rather not, im fine, im ok, im okay, im good, im alright, i am fine, i am ok, i am good, go away,
    later, tomorrow, another time, wait, hold on, hold off, hang on, let me think, let me check, 👎, ❌`),
  softNo: list("cancel"),
  // No pronoun is filler on its own: "I'm fine" and "I'll do it" hold a yes, and mean no.
  filler: list(`
    please, pls, plz, plese, pleas, thanks, thank you, thankyou, thx, ty, cheers, kindly, very much, so much, a lot, and,
    then, now, right now, right away, asap, it, that, this, one, the, a, my, for me, for, to, you can, you may, want, i want,
    i need, i do, i would, i would like, id like, i said, im sure, i am sure, what i want, what i need, i appreciate,
    id appreciate, id really appreciate, i would appreciate, thats, that is, would be, great, good, awesome, cool,
    lovely, wonderful, amazing, fantastic, super, nice, helpful, very, my money back, my money, as soon as possible, as soon as you can, for sure, for your help, brilliant, excellent, exactly, indeed, really, appreciate, appreciated, much, oh, sorry, ah, um, hmm, hm, well,
    so, actually, sir, madam, mate, dear, love, bro, buddy, go, with, up, submit, process, create, raise, file, send, issue, no problem, no worries, 🙏, 🙂,
    😊`),
  hedge: list(`
    but, yet, maybe, perhaps, probably, possibly, if, unless, only, just, after, before, until, first, though, however, except,
    instead, think, guess, suppose`),
  doubt: list(`
    not sure, dont know, do not know, dunno, idk, unsure, no idea, what, huh, pardon, hello, hi, is that, is it, is this,
    is the, is my, can you, can i, can we, would you, would it, would that, do you, do i, you sure, please confirm,
    to confirm, you said, its fine, its ok, its okay, its alright, it is fine, it is ok, fine now, ok now`),
  content: list("thats ok, thats okay, thats alright, thats all right, that is ok, that is okay"),
  joining: list("and a, and an, and some, and one"),
  amending: list("make it, make that, also, plus, another, one more, remove, without, take off, take out"),
};
