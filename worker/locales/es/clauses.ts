import type { ClauseLanguage } from "../../agent/routing/clauses.ts";

/** `\b` takes an accented letter for a gap. */
const END = String.raw`(?!\p{L})`;
const GREETING = `(?:h?ola+s?|holi|hey|buen[oa]s (?:d[ií]as|tardes|noches)|buen d[ií]a|buenas(?=[,.! ]+[¿¡]?\\p{L})|qu[eé] (?:tal|onda)(?=[,.!?])|oye|oiga|disculp[ae]|saludos)(?: (?:amig[oa]|vecin[oa]|joven|señor(?:it)?a?|a todos))?${END}`;
const THANKS = "(?:(?:much(?:[ií]sim)?as |mil )?gracias(?: de antemano)?|grax)";
const OPENER = `(?:${THANKS}|ok(?:ay|ey)?|va|vale|sale|bueno|perfecto|perd[oó]n|por cierto|(?:una|dos|tres) (?:pregunt(?:it)?a|duda|cos(?:it)?a)s?|otra cosa)`;
/** A list of goods has none of these after its "y", so it stays whole. */
const NEXT_REQUEST =
  `(?:(?:a |de |en |hasta |por |para )?(?:qué|(?:que|q|k|ke) horas?|cu[aá]l(?:es)?|cu[aá]nt[oa]s?|cuándo|d[oó]nde|c[oó]mo(?! (?:\\d|un|dos|tres|medio)))|
  cuando (?:llega|abren|cierran)|ya (?:viene|sali[oó])|a (?:qu[eé]|q|ke?)|(?:si )?(?:aceptan|hacen|entregan|abren|cierran|cobran)|(?:l[oa]s? )?puedo|se puede|me (?:dices|puedes decir)|d[ií]me|av[ií]same|p[aá]same con|
  (?:quiero|quisiera|necesito) (?:saber|hablar|cancelar|devolver|cambiar|un reembolso)|cancela)`.replace(/\n */g, "");
const NEXT_REPORT = String.raw`(?:me cobraron|no me (?:ha |han )?lleg\p{L}+|(?:mi|el|la) (?:(?:\p{L}+|#?\d{3,}) ){1,3}(?:me l[oa] cobraron|lleg[oó]|vino|ven[ií]a|no (?:ha|llega|sirve|funciona)))`;

const VERDICT =
  "(?:s[ií]|no|claro(?: que (?:s[ií]|no))?|por supuesto|desde luego|as[ií] es|(?:es )?correcto|exacto|en efecto|efectivamente|todav[ií]a no|a[uú]n no|para nada)";

export const clauses: ClauseLanguage = {
  verdict: new RegExp(String.raw`(?<=^|[.!?,;:—\n] ?)¡?(?:(?:pues|y) )?${VERDICT}(?: ?[,.!;:—–-]+ ?|$)`, "giu"),
  courtesy: new RegExp(
    String.raw`^(?:¡?${GREETING}[\s,.!:;-]{0,9}|¡?(?:${OPENER} ){0,2}${OPENER}[,.!:;-][\s,.!:;-]{0,9}){1,3}|(?:,|(?<=[.!?\n])) ?¡?${THANKS}[\s.!]{0,9}$`,
    "giu",
  ),
  // A new line alone is no boundary, since a shopping list is often written with an item on each.
  boundary: new RegExp(
    String.raw`(?<=[?!])\s+(?:y,? (?=¿))?|(?<=\p{L}{4}\.|\d\.)\s+(?=[¿¡\p{L}])|,? (?:y|pero),? (?=¿)|, (?=¿\p{L}+ )|(?:,? (?:y|pero)(?: tambi[eé]n)? |\n+)(?=¿|(?:${NEXT_REQUEST}|${NEXT_REPORT})${END})`,
    "iu",
  ),
};
