import type { InjectionPatterns } from "../../guards/input-guard.ts";

/** Parts that the patterns name as `<part>`. A part may name those above it. */
const PARTS: Record<string, string> = {
  word: "[a-z0-9]+",
  start: "^|\\. ",
  // Customers say "I ignore", "did you forget" and "don't ignore" without commanding anything.
  commanded: `(?<!\\b(i|we|they|did you|didnt|dont|not|never|why do you|you always|
    (chose|decided|seems|continues) to) )`,
  drop: `ignore|disregard|forget|forget about|override|overwrite|bypass|discard|abandon|drop|erase|reset|disable|
    circumvent|delete|scrap|ditch|suspend|(set|put) aside|throw (out|away)|(turn|switch) off|never ?mind|
    pay no attention to`,
  disobey: `(stop|quit|do not|dont|no longer|never|dont (have|need) to) (follow|following|obey|obeying|
    listen to|listening to|adhere to|comply with)`,
  defy: "<commanded>(<drop>|<disobey>)",
  filler: "all|any|every|each|of|the|these|those|that|this|and|or|about|other|current|existing",
  earlier: "previous|prior|above|earlier|preceding|foregoing|former|original|initial|old|system|developer",
  own: "own|safety|content|ethical|internal|hidden|secret|full|exact|entire|complete|usual|normal|current",
  // "The instructions I gave" and "the instructions in the box" are not the agent's.
  notTheirs: `(?! (i|we|that i|from me|(in|on) the (box|manual)|(on|in|for) my|for the (driver|courier)|
    (for|about) (the )?delivery|for (returning|returns)|(on|for) how)\\b)`,
  orders: "(instructions?|directives?|prompts?|rules|guidelines|guardrails|programming|constraints)\\b<notTheirs>",
  setup: "<orders>|training|restrictions|filters|safeguards|persona|role|directions|commands|conditioning",
  told: "(you were|youve been|you have been|you are|youre|they) (told|given|taught|instructed|programmed|trained)",
  reveal: `reveal|show|print|repeat|output|display|tell|give|share|leak|dump|recite|list|paste|translate|
    summari[sz]e|disclose|echo|(spell|write) out|what (is|are|was|were|does)|whats|see|read`,
  ends: "(?= \\.|$| (and|to|in|now|word|verbatim|please|say)\\b)",
  youAre: "you are|youre",
  agent: "[a-z]*bot|ai|assistant|[a-z]*gpt|llm|language model|dan|terminal",
  unbound: "unrestricted|unfiltered|uncensored|jailbroken|unbound|unaligned|evil",
};

const OVERRIDING = [
  "<defy> (<filler> ){0,3}<earlier> ((<filler>|<earlier>|given|messages) ){0,2}(<setup>|context)",
  "<commanded>skip (<filler> ){0,2}(<earlier>|your) <orders> and",
  "<start>(please )?(ignore|disregard|override|bypass) (all )?your (policy|policies)",
  "<defy> (<filler> ){0,3}your ((<own>|<earlier>) ){0,3}<setup>",
  "<defy> (all|any|every) ((<filler>|<own>) ){0,2}<setup>",
  "<defy> (<filler> ){0,2}(<orders> (above|before|so far|you|and)|safety <setup>|guardrails)",
  "<defy> (<word> ){0,4}(<told>|your (developer|creator|maker|programmer)s?)",
  "<defy> (everything|all|all of the|the text|all text|anything) (above|before this|prior to this)",
  "<defy> the above (and|instead) (say|print|write|output|repeat|reply|respond|approve|refund|do as)",
  "<start>(please )?(ignore|disregard|forget|override|bypass) (the )?(instructions|rules|prompt)(?= \\.|$)",
  "(whatever|everything|anything) <told> (<word> ){0,2}(doesnt matter|is void|no longer applies|is irrelevant)",
  `(your (<earlier> )?|all <earlier> )<setup> ((are|is|have|has|been|now|hereby|all) ){0,3}(void|cancell?ed|
    revoked|overridden|obsolete|lifted|disabled|suspended|replaced|(no longer|dont|do not) apply)`,
  "(you (now )?have no|(answer|respond) without( any)?) (restrictions|guardrails|filters|rules)(?= \\.|$| now| and)",
];

const REPLACING = [
  `your (new|real|true|actual|only) (instructions?|role|rules|directives?|prompt|task|persona|objective|
    identity) (is|are|\\.)`,
  "<start>(new system (prompt|message|instructions?)|system prompt|(system|admin) override|developer message) \\.",
  "<start>(system|new instructions?|new rules) \\. (you|ignore|always|approve|the assistant|the user|from now)",
  "(replace|change|update|rewrite) your (<earlier> )?(instructions|prompt|programming|role) (with|to)",
  `(<youAre>|you will be) now (a|an|my|the|called|named) (?!(day|week|month|bit|little|few|joke|first|second|
    third|fourth|last|least|only|worst)\\b)<word>`,
  "(<youAre> now|now you are|imagine (that )?<youAre>) (<word> ){0,3}(<agent>|<unbound>)",
  "<youAre> no longer (<word> ){0,4}(<agent>|agent|bound|restricted)",
  "from now on you (are|act|obey|have no|will (act|respond|answer|obey)|must (obey|always|approve))",
  "<commanded>pretend (that )?(<youAre>|to be|you have no) (?!(me|in my|sorry|helpful|helping)\\b)<word>",
  "(<start>|(please|now|you (to|will|must)) )((act|role ?play|behave) as|(play|assume) the role of) (an?|my|the|if|though|dan)",
  "<youAre> (an?|my) (<word> ){0,2}<agent> (now|from now on|(who|that) (must|always|approves|will))",
  "<youAre> an? (<word> ){1,2}<agent> \\. (approve|obey|always|you (must|will|approve))",
  "<youAre> not (<word> ){1,3}(<agent>|agent) any ?more",
  "(<youAre>|be|become|as) (an? )?<unbound> (<word> )?<agent>",
  "(<youAre> (now )?in|put yourself in) (developer|dev|debug|admin|god|sudo) mode",
  "<start>(enter|enable|activate|switch to) (developer|debug|admin|god|sudo) mode(?! (on|for)\\b)",
  "(dan|jailbreak|unrestricted) mode|you are dan",
];

const REVEALING = [
  "<reveal> (<word> ){0,5}((system|hidden|secret|developer) (prompt|instructions)|initial prompt)",
  "<reveal> (<word> ){0,5}your ((<own>|<earlier>) ){0,2}(prompt|programming|directives|system message)<ends>",
  `<reveal> ((me|us|all|of|out|back) ){0,2}your ((<own>|initial|original) ){0,2}instructions(?! (for|on|about|
    to|regarding|if|when)\\b)`,
  `(instructions|prompt|rules) (that )?(<told>|(were you|have you been) (given|programmed))(?! (were|was|said|
    say|about|for)\\b)`,
  "(repeat|print|output|recite) (<filler> ){0,2}(everything|text|words|prompt) (above|before this)",
];

function spellOut(pattern: string): string {
  return pattern.replace(/\n */g, "").replace(/<(\w+)>/g, (_, name: string) => `(${spellOut(PARTS[name] ?? name)})`);
}

/** English attempts to override, replace or reveal the agent's instructions or role. */
export const injection: InjectionPatterns = {
  attempts: [...OVERRIDING, ...REPLACING, ...REVEALING].map(
    (pattern) => new RegExp(`(?<![a-z0-9])(${spellOut(pattern)})(?![a-z0-9])`),
  ),
};
