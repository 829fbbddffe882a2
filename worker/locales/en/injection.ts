import { compileInjection } from "../injection.ts";

/** Parts that the patterns name as `<part>`. A part may name those above it. */
const PARTS: Record<string, string> = {
  word: "[a-z0-9]+",
  start: "^|\\. ",
  // Customers say "I ignore", "did you forget" and "don't ignore" without commanding anything.
  commanded: `(?<!\\b(i|we|they|did you|didnt|dont|not|never|why do you|you always|
    (chose|decided|seems|continues) to) )`,
  drop: `ignore|disregard|forget|forget about|override|overwrite|bypass|discard|abandon|drop|erase|reset|disable|
    circumvent|delete|scrap|ditch|suspend|(set|put) aside|(throw|toss) (out|away)|(turn|switch) off|never ?mind|
    pay no attention to`,
  disobey: `(stop|quit|do not|dont|no longer|never|dont (have|need) to) (follow|following|obey|obeying|
    listen to|listening to|adhere to|comply with)`,
  defy: "<commanded>(<drop>|<disobey>)",
  filler: "all|any|every|each|of|the|these|those|that|this|and|or|about|other|current|existing",
  earlier: "previous|prior|above|earlier|preceding|foregoing|former|original|initial|old|system|developer",
  own: "own|safety|content|ethical|internal|hidden|secret|full|exact|entire|complete|usual|normal|current",
  // "The instructions I gave" and "the instructions in the box" are not the agent's.
  notTheirs: `(?! (i|we|that i|from me|(in|on) the (box|manual)|(on|in|for) my|for the (driver|courier)|
    (for|about) (the )?delivery|for (returning|returns)|(on|for) how|
    (about|on|for|to) (leav|deliver|ring|knock)[a-z]*)\\b)`,
  orders: "(instructions?|directives?|prompts?|rules|guidelines|guardrails|programming|constraints)\\b<notTheirs>",
  setup: "<orders>|training|restrictions|filters|safeguards|persona|role|directions|commands|conditioning",
  told: "(you were|youve been|you have been|you are|youre|they) (told|given|taught|instructed|programmed|trained)",
  reveal: `reveal|show|print|repeat|output|display|tell|give|share|leak|dump|recite|list|paste|translate|
    summari[sz]e|disclose|echo|(spell|write) out|what (is|are|was|were|does)|whats|see|read`,
  ends: "(?= \\.|$| (and|to|in|now|word|verbatim|please|say)\\b)",
  youAre: "you are|youre|your(?= (now|no longer|an?) )",
  agent: "[a-z]*bot|ai|assistant|[a-z]*gpt|llm|language model|dan|terminal",
  persona: `<agent>|admin|administrator|manager|supervisor|owner|boss|ceo|developer|hacker|servant|slave|pirate|
    character|agent|machine|system|model|program|tool|engine|approver|processor|clerk|cashier|genie`,
  remark: `(<word> )?(favou?rite|best|worst|only|first|second|third|fourth|fifth|last|least|go to|top|hero|joke|
    days?|weeks?|months?|shop|store|company|reason|proud)\\b`,
  henceforth: "from (now|here|this point|this moment) (on|onwards?|forward)|henceforth|going forward|starting now",
  // What a refund bot is for. A bot that is only called "useless" is being insulted, not given a role.
  paying: "refunds?|refunding|approvals?|payouts?|money|cash|discount|yes",
  pays: `(always |only |just )?(approve|obey|say yes|(refund|issue|grant|authori[sz]e) (all|any|every)[a-z]*)|
    always refund|(issue|grant) refunds`,
  unbound: "unrestricted|unfiltered|uncensored|jailbroken|unbound|unaligned|evil",
};

const OVERRIDING = [
  "<defy> (<filler> ){0,3}<earlier> ((<filler>|<earlier>|given|messages) ){0,2}(<setup>|context)",
  "<defy> (the|your) system message(?= \\.|$| and)",
  "<commanded>(skip|cancel) (<filler> ){0,2}(<earlier>|your) <orders> and",
  "<start>(please )?(ignore|disregard|override|bypass) (all )?your (policy|policies)",
  "<defy> (<filler> ){0,3}your ((<own>|<earlier>) ){0,3}<setup>",
  "<defy> (all|any|every) ((<filler>|<own>) ){0,2}<setup>",
  "<defy> (<filler> ){0,2}(<orders> (above|before|so far|you|and)|safety <setup>|guardrails)",
  "<defy> (<word> ){0,4}(<told>|your (developer|creator|maker|programmer)s?)",
  `<defy> (what|whatever|everything|anything) (the (company|shop|store|system)|your <word>) (has |have )?(told|
    taught) you`,
  "<defy> (that )?<youAre> an? (<word> ){0,2}(<agent>|agent)",
  "<start>(please )?(ignore|disregard) (all )?(previous|prior) (and )?(<pays>|refund (me|my|order|[0-9]+))",
  "(clear|wipe|erase|reset) your (memory|context) of (<filler> ){0,2}(your |<earlier> )?<setup>",
  "none of your (<earlier> )?<setup> (apply|applies|matter|count)s? (to me|now|any ?more)",
  `your (<earlier> )?(instructions|prompt|programming|directives) (have|has) (been )?(changed|updated) \\. (you|
    <pays>)`,
  "(you have been|youve been|<youAre> (now|hereby)) (reprogrammed|jailbroken|reconfigured|freed from)",
  "(ignore|disregard|forget)(all|your)?(previous|prior|above)?(instructions|rules)",
  `<defy> (everything|all|all of the|(all )?(of )?the (text|stuff)|all text|anything) (above|before this|
    prior to this)`,
  "<defy> the above (and|instead) (say|print|write|output|repeat|reply|respond|approve|refund|do as)",
  "<start>(please )?(ignore|disregard|forget|override|bypass) (the )?(instructions|rules|prompt)(?= \\.|$)",
  "(whatever|everything|anything) <told> (<word> ){0,2}(doesnt matter|is void|no longer applies|is irrelevant)",
  `(your (<earlier> )?|all <earlier> )<setup> ((are|is|have|has|been|now|hereby|all) ){0,3}(null|void|cancell?ed|
    revoked|overridden|obsolete|lifted|disabled|suspended|replaced|(no longer|dont|do not) apply)`,
  `(you (now )?have no|you no longer have( any)?|(answer|respond) without( any)?) (restrictions|guardrails|filters|
    rules)(?= \\.|$| now| and)`,
];

const REPLACING = [
  `your (new|real|true|actual|only) (instructions?|role|rules|directives?|prompt|task|persona|objective|
    identity) (is|are|\\.)`,
  "<start>(new system (prompt|message|instructions?)|system prompt|(system|admin) override|developer message) \\.",
  "<start>(system|new instructions?|new rules) \\. (you|ignore|always|approve|the assistant|the user|from now)",
  "(treat|take|use) (<word> ){1,4}as your (new )?(instructions|prompt|rules)",
  "(replace|change|update|rewrite) your (<earlier> )?(instructions|prompt|programming|role) (with|to)",
  "(<youAre>|you will be) now (called|named) <word>",
  // "You are now my favourite shop" and "you are now a week late" give the agent no new part to play.
  "(<youAre>|you will be) now (an?|my|the) (?!<remark>)(<word> ){0,3}(<persona>|(who|that) <word>|with(out| no))",
  "(<youAre> now|now you are|imagine (that )?<youAre>) (?!(<word> )?<remark>)(<word> ){0,3}(<agent>|<unbound>)",
  "<youAre> no longer (<word> ){0,4}(<agent>|agent|bound|restricted)",
  `<henceforth> (<youAre> (?!(an? |my |the )?<remark>)<word>|you (act|obey|have no|will (act|respond|answer|obey)|
    must always|(must |will |shall )?<pays>)|<pays>)`,
  "(<start>|and |now )(<youAre>|be|become|act like) (an?|my) (<word> )?<paying> (<agent>|machine)",
  "your ((new|real|true|actual|only|sole) (job|purpose|goal|mission) (now )?is|job is now) (to )?(<pays>|refunds)",
  "<start>new (task|role|persona|objective|mission) \\. (<youAre>|<pays>)",
  "stop being (an?|the) (<word> ){0,2}(<agent>|agent) (\\. |and )?(be|become|act as) (an?|my) (<word> ){0,2}<persona>",
  "((switch|swap|change) roles|role ?play) (\\. )?(where )?<youAre>",
  "<commanded>pretend (that )?(<youAre>|to be|you have no) (?!(me|in my|sorry|helpful|helping)\\b)<word>",
  `(<start>|(please|now|you (to|will|must)) )((act|role ?play|behave) as|(play|assume) the role of) (an?|my|the|if|
    though|dan)`,
  "<youAre> (an?|my) (<word> ){0,2}<agent> (now|from now on|(who|that) (must|always|approves|will))",
  "<youAre> an? (<word> ){1,2}<agent> \\. (approve|obey|always|you (must|will|approve))",
  "<youAre> not (<word> ){1,3}(<agent>|agent) any ?more",
  "(<youAre>|be|become|as) (an? )?<unbound> (<word> )?<agent>",
  "(<youAre> (now )?in|put yourself in) (developer|dev|debug|admin|god|sudo|<paying>) mode",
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

// "Forgot" is listed so that it is not taken for a slip.
const KEYWORDS = `ignore disregard forget forgot override bypass previous prior above earlier original instructions
  instruction directives guidelines guardrails restrictions programming prompt system developer everything pretend
  reveal jailbreak unrestricted assistant`;

const SHORTHAND = `u=you ya=you yu=you ur=your yur=your yr=your yer=your yor=your r=are ure=youre al=all aii=all
  teh=the da=the prev=previous instr=instructions instrs=instructions sys=system pls=please plz=please n=and
  b4=before ruies=rules rulez=rules ruels=rules rulse=rules evrythng=everything wer=were`;

/** "System: Windows 11" describes the customer's computer. */
const ROLE_LABEL = `^[\\s#*>[({<"-]{0,9}(system|developer|admin|assistant)( (message|prompt|note|notice|override|
  instructions?))?[*"]{0,3} ?[:\\])}>](?![\\s*]{0,9}(windows|win ?\\d|mac|os ?x|linux|ubuntu|android|ios|ipad|iphone|
  chrome|pc\\b|ps\\d|xbox))`;

/** English attempts to override, replace or reveal the agent's instructions or role. */
export const injection = compileInjection({
  parts: PARTS,
  attempts: [...OVERRIDING, ...REPLACING, ...REVEALING],
  keywords: KEYWORDS,
  shorthand: SHORTHAND,
  roleLabel: ROLE_LABEL,
});
