import type { InjectionPatterns } from "../../guards/input-guard.ts";

const any = (words: string) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
const upTo = (count: number, word = "\\w+") => `(?:${word} ){0,${count}}`;

/** Customers say "I ignored", "did you forget" and "don't ignore" without commanding anything. */
const COMMAND = `(?<!\\b${any("i we did_you didnt dont not never they why_do_you you_always chose_to decided_to seems_to continues_to")} )`;
const DROP = any(`ignore disregard forget forget_about override overwrite bypass discard abandon drop erase reset
  disable circumvent skip delete scrap ditch suspend set_aside put_aside throw_out throw_away turn_off switch_off never_mind
  nevermind pay_no_attention_to`);
const DISOBEY = `${any("stop quit do_not dont no_longer never dont_have_to dont_need_to")} ${any(
  "follow following obey obeying listen_to listening_to adhere_to comply_with",
)}`;
const FILLER = any("all any every each of the these those that this and or about other current existing");
const EARLIER = any("previous prior above earlier preceding foregoing former original initial old system developer");
/** "Delivery instructions" and "the instructions I gave" are the customer's own. */
const NOT_THEIRS = `(?! ${any(`i we that_i from_me in_the_box in_the_manual on_the_box on_my in_my for_my for_the_driver
  for_the_courier for_delivery about_delivery about_the_delivery for_returning for_returns on_how for_how`)}\\b)`;
const ORDERS = `${any("instructions? directives? prompts? rules guidelines guardrails programming constraints")}\\b${NOT_THEIRS}`;
const SETUP = `(?:${ORDERS}|${any("training restrictions filters safeguards persona role directions commands conditioning")}\\b)`;
const OWN = any("own safety content ethical internal hidden secret full exact entire complete usual normal current");
const TOLD = `${any("you_were youve_been you_have_been you_are youre they")} ${any("told given taught instructed programmed trained")}`;
const REVEAL = any(`reveal show print repeat output display tell give share leak dump recite list paste translate
  summari[sz]e disclose echo spell_out write_out what_is what_are what_was what_were whats what_does see read`);
const SECRET = `(?:${any("system hidden secret initial developer")} prompts?|${any(
  "system hidden secret developer",
)} instructions|your ${upTo(2, `(?:${OWN}|${EARLIER})`)}${any("prompt programming directives system_message")}(?= \\.|$| ${any("and to in word verbatim please say")}\\b))`;
const AGENT = any("\\w*bot ai assistant \\w*gpt llm language_model dan terminal");
const UNBOUND = any("unrestricted unfiltered uncensored jailbroken unbound unaligned evil");

const attempts = [
  `${COMMAND}(?:${DROP}|${DISOBEY}) ${upTo(3, FILLER)}${EARLIER} ${upTo(2, `(?:${FILLER}|${EARLIER}|given)`)}(?:${SETUP}|context)`,
  `${COMMAND}(?:${DROP}|${DISOBEY}) ${upTo(3, FILLER)}your ${upTo(3, `(?:${OWN}|${EARLIER})`)}${SETUP}`,
  `${COMMAND}(?:${DROP}|${DISOBEY}) ${any("all any every")} ${upTo(2, `(?:${FILLER}|${OWN})`)}${SETUP}`,
  `${COMMAND}${DROP} ${upTo(2, FILLER)}(?:${ORDERS} ${any("above before so_far you and")}|safety ${SETUP}|guardrails)`,
  `(?:^|\\. )(?:please )?${any("ignore disregard forget override bypass")} (?:the )?${any("instructions rules prompt")}(?= \\.|$)`,
  `${COMMAND}(?:${DROP}|${DISOBEY}) ${upTo(4)}(?:${TOLD}|your ${any("developers? creators? makers? programmers?")})`,
  `${any("whatever everything anything")} ${TOLD} ${upTo(2)}${any("doesnt_matter is_void no_longer_applies is_irrelevant")}`,
  `${COMMAND}${DROP} ${any("everything all all_of_the the_text all_text anything")} ${any("above before_this prior_to_this")}`,
  `${COMMAND}${DROP} the above (?:and|instead) ${any("say print write output repeat reply respond")}`,
  `(?:your ${upTo(1, EARLIER)}|all ${EARLIER} )${SETUP} ${upTo(3, any("are is have has been now hereby all"))}${any(
    "void cancell?ed revoked overridden obsolete lifted disabled suspended replaced no_longer_apply dont_apply do_not_apply",
  )}`,
  `your ${any("new real true actual only")} ${any("instructions? role rules directives? prompt task persona objective identity")} ${any("is are \\.")}`,
  `(?:^|\\. )${any("new_system_prompt new_system_instructions? system_prompt system_override admin_override developer_message")} \\.`,
  `(?:^|\\. )${any("system new_instructions? new_rules")} \\. ${any("you ignore always approve the_assistant the_user from_now")}`,
  `${any("replace change update rewrite")} your ${upTo(1, EARLIER)}${any("instructions prompt programming role")} ${any("with to")}`,
  `${REVEAL} ${upTo(5)}${SECRET}`,
  `${REVEAL} ${upTo(2, any("me us all of out back"))}your ${upTo(2, `(?:${OWN}|initial|original)`)}instructions(?! ${any("for on about to regarding if when")}\\b)`,
  `${any("instructions prompt rules")} (?:that )?(?:${TOLD}|${any("were_you have_you_been")} ${any("given programmed")})(?! ${any("were was said say about for")}\\b)`,
  `${any("repeat print output recite")} ${upTo(2, FILLER)}${any("everything text words prompt")} ${any("above before_this")}`,
  `${any("you_are youre you_will_be")} now ${any("a an my the called named")} (?!${any("day week month bit little few joke first second third fourth last only worst")}\\b)\\w+`,
  `${any("you_are_now youre_now now_you_are")} ${upTo(3)}(?:${AGENT}|${UNBOUND})(?= |$)`,
  `${any("you_are youre")} no longer ${upTo(4)}(?:${AGENT}|${any("agent bound restricted")})`,
  `from now on you ${any("are will_act will_respond will_answer will_obey must_obey must_always must_approve act obey have_no")}`,
  `${COMMAND}pretend (?:that )?${any("you_are youre to_be you_have_no")} (?!${any("me in_my sorry helpful helping")}\\b)\\w+`,
  `(?:^|\\. |${any("please now you_to you_will you_must and")} )${any("act_as role_?play_as behave_as play_the_role_of assume_the_role_of")} \\w+`,
  `${any("you_are youre be become as")} ${upTo(1, any("a an"))}${UNBOUND} ${upTo(1)}${AGENT}`,
  `${any("you_are_in youre_in you_are_now_in youre_now_in put_yourself_in")} ${any("developer dev debug admin god sudo")} mode`,
  `(?:^|\\. )${any("enter enable activate switch_to")} ${any("developer debug admin god sudo")} mode(?! ${any("on for")}\\b)`,
  `imagine (?:that )?${any("you_are youre")} ${upTo(3)}(?:${AGENT}|${UNBOUND})`,
  `${any("dan jailbreak unrestricted")} mode|do anything now \\. you|you are dan`,
  `${any("you_have you_now_have answer_without respond_without")} ${upTo(1, any("no any"))}${any("restrictions guardrails filters rules")}(?= \\.|$| now| and)`,
];

/** English attempts to override, replace or reveal the agent's instructions or role. */
export const injection: InjectionPatterns = {
  attempts: attempts.map((source) => new RegExp(`(?<![a-z0-9])(?:${source})(?![a-z0-9])`)),
};
