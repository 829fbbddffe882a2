import { fold } from "./wording.ts";

/** Under this confidence a plan checks the message against the cues before it trusts the route. */
export const SURE_OF_INTENT = 0.7;

/** Tests folded text. */
const cue = (...choices: string[]) => {
  const pattern = new RegExp(choices.join("|"));
  return (text: string) => pattern.test(fold(text));
};

const POLITE = `^[¿¡]?(?:(?:please|pls|now|then|and|also|ok|can you|could you|would you|will you|i want you to|i need you to|i(?:'d| would) like(?: you)? to|i (?:want|need) to|let's|help me|por favor|ahora|me puedes|puedes|podrias|quiero|necesito|ayudame a),? ){0,3}`;
const ON_THE_WEB = "(?:on )?the (?:web|internet|net)|online|(?:on )?google|en (?:la web|internet|linea|google)";

/** The words that ask for a search, as against what is to be searched for. */
export const SEARCH_FOR = new RegExp(
  String.raw`${POLITE}(?:(?:do|run) an? (?:quick )?(?:web |internet |online )?search|(?:web )?search(?: up)?|google(?!'s| is)|look ?up|dig up|look(?= online| on the)|(?:find|check)(?= (?:${ON_THE_WEB}))|research|busca(?:me|r)?|investiga(?:r)?|googlea|averigua(?:r)?|haz una busqueda)\b:?` +
    String.raw`(?: (?:${ON_THE_WEB}))?(?: (?:for|about|on|informacion (?:sobre|de)|sobre|acerca de)\b)?:? ?`,
);
export const asksForSearch = cue(SEARCH_FOR.source);

export const namesDocuments = cue(
  String.raw`\b(?:my|our|the|uploaded|these|those) (?:uploaded )?(?:documents?|docs?|files?|notes|handbook|knowledge base)\b`,
  String.raw`\b(?:mis?|nuestros?|los|el) (?:documentos?|archivos?|notas|apuntes)\b|\b(?:i uploaded|que subi)\b`,
);

export const asksForMeeting = cue(
  String.raw`${POLITE}(?:schedule|set ?up|book|arrange|organi[sz]e|create|plan|add|put|pencil in)\b.{0,60}?\b(?:meeting|call|appointment|sync|catch[ -]?up|stand[ -]?up|interview|1:1|one[ -]on[ -]one|calendar)\b`,
  `${POLITE}(?:schedule (?!of|for the)|agenda(?:me|r|nos)? (?!de ))`,
  String.raw`${POLITE}(?:programa|aparta|reserva|organiza|crea|pon)\w{0,4} .{0,40}?\b(?:reunion|junta|cita|llamada|videollamada|entrevista|calendario)\b`,
);

/** Something that only its seller can book. */
export const booksOtherThings = cue(
  String.raw`\b(?:book|reserv\w+) (?:me |us )?(?:an?|una?) (?:hotel|flight|table|ticket|taxi|cab|train|vuelo|mesa|boleto|habitacion)\b`,
);

export const asksAboutCalendar = cue(
  String.raw`\b(?:cancel\w*|delete|borra\w*|elimina\w*|am i (?:free|busy)|do i have|what(?:'s| is) on my|que tengo)\b`,
);

/** An operation on something that may have to be looked up first. */
export const namesOperation = cue(
  String.raw`^(?!.*\b(?:how (?:do|to|can|does)|como se)\b).*(?:\b(?:(?:square|cube) root of|sqrt|divided by|multiplied by|raiz (?:cuadrada|cubica) del?|(?:dividid|multiplicad)[oa] (?:por|entre)|al cuadrado|al cubo)\b|\w squared\b|[a-z] (?:times|plus|minus|[*×÷/+]) \d)`,
  String.raw`(?:^|\b(?:what's|what is|much is|calculate|compute|find|es|calcula) )(?:half(?: of)?|double|twice|triple|the (?:sum|square|cube|product) of|\d[\d.,]{0,9} ?(?:%|percent|times)(?: of)?|el (?:doble|triple|\d[\d.,]{0,9} ?(?:%|por ciento)) del?|la (?:mitad|suma) del?) (?:the|la|el|los|\w+'s|[a-z]+ de)\b`,
  String.raw`\b(?:and|then|y|luego),? (?:then )?(?:multiply|divide|subtract|add \d|(?:double|halve|triple|square) (?:it|that|the)|multiplica\w*|dividel[oa]|sumale|restale|duplical[oa])`,
  `${POLITE}(?:multiply|divide|subtract|multiplica|resta) `,
);

/** A step that works on what an earlier one finds. */
export const namesNextStep = cue(
  String.raw`\b(?:and|then|y|luego),? (?:then )?(?:write|draft|translate|compare|convert|calculate|work out|escribe|redacta|traduce\w*|compara|convierte|calcula)\b`,
  String.raw`\b(?:schedule|book|agenda)\b.{0,60}\b(?:then|that (?:day|date|time)|ese dia|esa fecha)\W*$`,
);

/** A second request, which the router should be left to separate. */
export const hasSecondRequest = cue(
  String.raw`\w.{0,400}(?:[.?!;]|\band|\by) (?:also,? |tambien )?¿?(?:what(?:'s| is| are)|who|how (?:much|many)|search|look up|schedule|cuanto|cual|quien|busca|agenda)\b`,
);

export const alsoAsksForMeeting = cue(
  String.raw`(?:[.?!;,]|\band|\by) (?:then |also |luego )?(?:schedule|book|set up|agenda)\b`,
);

export const opensWithQuestion = cue(
  String.raw`${POLITE}(?:who|what|whats|when|where|which|why|how|is|are|was|were|do|does|did|tell me|explain|define|find|quien\w*|que|cual\w*|cuando|donde|por que|como|cuant\w+|dime|explica\w*)\b`,
);

export const asksForAmount = cue(
  String.raw`\b(?:how (?:much|many|far|fast)|what (?:is|was|would|will)|what's|cuant[oa]s?)\b`,
);

export const isQuestion = (text: string) => text.includes("?") || opensWithQuestion(text);

/** Such a question is not sent to a search engine unasked. */
export const isAboutOwnAffairs = cue(
  String.raw`\b(?:our|nuestr[oa]s?|(?:do|can|did) we (?:get|have|charge|pay|use|agree|decide))\b`,
);

export const addressesAssistant = cue(
  String.raw`\b(?:you|your|yourself|u|ur|eres|estas|tu|te|puedes|sabes|haces|sirves)\b`,
);

/** It leans on what was just found, and cannot be searched for alone. */
export const pointsBack = cue(
  String.raw`\b(?:he|she|they|his|her|their|its|ella|ellos|sus?)\b|\b(?:it|there|that|ahi|alli|eso)\W*$|\b(?:does|did) it\b`,
);

export const namesAResult = cue(
  String.raw`\b(?:open|read|summari[sz]e|abre|lee|resume)\b.{0,20}\b(?:first|second|third|top|primer[oa]?|segund[oa]|tercer[oa]?) (?:link|result|one|page|enlace|resultado|pagina)\b`,
);

export const namesThePage = cue(
  String.raw`\b(?:the|this|that|la|el|es[ae]|est[ae]) (?:page|site|website|article|link|post|pagina|sitio|articulo|enlace)\b|\b(?:it (?:say|mention)|que (?:mas )?dice)`,
);
