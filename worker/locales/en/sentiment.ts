import type { SentimentLanguage } from "../../tools/packs/labelling/sentiment.ts";
import { EMOJI, weighted } from "../sentiment.ts";

export const sentiment: SentimentLanguage = {
  weights: [
    ...EMOJI,
    ...weighted(
      [
        3,
        `amazing*, awesome, best, brilliant*, delight*, excellent*, exceptional, fabulous, fantastic*, flawless*,
        incredible, love, loved, loves, loving, adore*, outstanding, perfect*, superb*, terrific, thrilled, wonderful*,
        five stars, 5 stars, top notch, couldn't be happier, couldn't be better, can't recommend it enough,
        never been happier, exceeded my expectations`,
      ],
      [
        2,
        `good, great, nice*, happy, happier, glad, pleased, pleasant*, pleasure, satisfied, satisfying, enjoy*, impressed,
        impressive, recommend*, helpful, friendly, polite, courteous, beautiful*, gorgeous, lovely, delicious, tasty,
        comfortable, comfy, reliable, grateful, appreciate*, excited, exciting, favorite, favourite, fun, professional,
        i like, we like, really like, liked, worth, well made, well done, works well, high quality, can't complain, bargain`,
      ],
      [
        1,
        `fine, decent, better, easy, fast, quick, quickly, promptly, smooth*, clean, fresh, sturdy, solid, useful, handy,
        convenient, affordable, efficient*, cool, thanks, thank you, resolved, solved, fixed, on time, works, worked`,
      ],
      [0, "good morning, good afternoon, good evening, best regards"],
      [
        -1,
        `slow*, late, delay*, expensive, pricey, problem, problems, issue, issues, error, errors, bug, bugs, difficult,
        confus*, missing, lost, noisy, mediocre, meh, bland, worried, stuck, mistake*, complain*, still waiting`,
      ],
      [
        -2,
        `bad, badly, poor, poorly, worse, wrong, broke, broken, damaged, defective, faulty, flimsy, cracked, leak*, dirty,
        stale, ugly, boring, sad, upset, unhappy, annoy*, frustrat*, disappoint*, dissatisf*, unsatisf*, dislike*, regret*,
        rude*, unhelpful, unfriendly, unprofessional, unreliable, unpleasant, uncomfortable, unusable, overpriced,
        overcharged, fail*, crash*, buggy, mislead*, ignored, ridiculous, stupid, waste*, mess, painful, fed up, fell apart,
        let down, low quality, doesn't work, does not work, didn't work, did not work, not working, stopped working,
        never arrived, never came, never again, don't like, do not like, didn't like, did not like, no help`,
      ],
      [
        -3,
        `awful, terrible, horribl*, horrend*, dreadful, appalling, atrocious, worst, hate, hated, hates, angry, furious,
        outrag*, disgust*, disgrace*, unacceptable, useless, worthless, pathetic, incompetent, garbage, trash, rubbish, junk,
        crap*, shit*, suck, sucks, sucked, scam, scams, scammed, fraud*, rip off, ripoff, ripped off, nightmare, disaster*,
        ruined, one star, 1 star, couldn't be worse`,
      ],
    ),
  ],
  negations: `not no never neither nor none nothing without hardly barely cannot cant dont doesnt didnt isnt wasnt arent
    werent wont wouldnt couldnt shouldnt hasnt havent aint`.split(/\s+/),
  intensifiers: "very really so extremely absolutely totally super incredibly truly completely highly too".split(" "),
  contrasts: ["but", "however"],
  names: { positive: ["positive"], negative: ["negative"], neutral: ["neutral"] },
};
