import { isMoney, isOperation } from "./signs.ts";

type Parts = Record<string, string | undefined>;
/** A whole word problem, and the sum that it comes to, in words that the reader knows. */
type Story = [pattern: string, sum: (parts: Parts) => string | false | undefined];

const AMOUNT = String.raw`[$€£]?(?:\d+(?:[.,]\d+)*k?|two|three|four|five|six|seven|eight|nine|ten|twelve|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|doce)\b(?: (?:dollars|bucks|euros|pesos|dolares))?`;
const amount = (name: string) => `(?<${name}>${AMOUNT})`;
const RATE = String.raw`(?<rate>\d+(?:[.,]\d+)?) ?(?:%|percent|por ciento)`;
const NOUN = "[a-z]{2,20}";
const PAUSE = "[,.;]? (?:(?:and|but|then|so|y|pero|luego) ){0,2}";
const IF = "(?:(?:if|say|suppose|si) )?";
const WHO = `${IF}(?:(?:(?:an?|the|my|our|una?|el|la|mi) )?[a-z]{1,20} )?`;
const HAS = "(?:ha(?:ve|s|d)(?: got)?|are|were|start(?:s|ed)? with|tengo|tenia|tiene|tenemos|hay|habia)";
const BUYS = "(?:buys?|bought|orders?|ordered|needs?|want|compro|compre|compra|compramos)";
const EACH = "(?:(?:in |on )?each(?: one)?|apiece|a piece|cada un[oa]|c/u)";
const ASKS = "(?:how (?:much|many|far)|what(?:'s)?|cuant[oa]s?|cual|que distancia)";
const PLAIN_WORDS =
  `is are was be do does did will would can i we you he she they it that this there the my our have has
  in all total altogether es son hay tengo tiene me le nos el la mi en`.replace(/\s+/g, "|");
/** A closing question made only of these words, so that it cannot ask for anything else. */
const question = (words: string) => `${PAUSE}${ASKS}(?: (?:${PLAIN_WORDS}|${words})){0,8}`;
const COSTS = "costs?|pay|owe|spend|spent|bill|comes?|to|pago|pague|gaste|gasto|cuesta|cuestan|debo|pagar";
const CHANGE_DUE = "(?:change(?: do i get)?|cambio|vuelto)";
const PER = "(?:an?|per|each|every|por|al|a la|cada)";

const GAINS =
  "gets?|got|receives?|received|finds?|found|earns?|earned|deposits?|deposited|wins?|won|picks?|picked|recib[oie]|gan[oea]|me (?:dan|dieron|pagan|regalan)";
const LOSSES =
  "(?:gives?|gave)(?: away)?|spends?|spent|pays?|paid|loses?|lost|eats?|ate|uses?|used|withdraws?|withdrew|gast[oea]|pago|pague|pierd[oe]|perdi|regal[oea]|(?:me )?com[oi]|doy";
const CHANGE = `${PAUSE}(?:(?:i|we|you|he|she|they) )?(?:(?<gain>${GAINS})|(?<loss>${LOSSES})|(?<buy>${BUYS})|(?<sell>sells?|sold|vend[oie])) (?:another )?${amount("by")}(?: more| mas)?(?: of them| away| (?<of>(?!and|but|then|how|what|on|to|en|cuant)${NOUN}))?(?: (?:on|to|en) (?:(?:an?|the|my|his|her|la|el|una?) )?(?!each|every|both|all|cada|todo)${NOUN})?`;
const ITEM = `(?:${amount("count")} ${NOUN} (?:at|@|a|(?:for|de|(?:that )?costs?|costing)(?= [^ ]+(?: [a-z]+)? ${EACH})) ${amount("price")}(?: ${EACH})?|an? (?<single>[$€£]\\d[\\d.,]*) ${NOUN})`;
const unnamed = (pattern: string) => pattern.replace(/\(\?<\w+>/g, "(?:");

const IN_A_YEAR: Record<string, number> = { year: 1, ano: 1, month: 12, mes: 12, week: 52, semana: 52 };
const PERIOD = Object.keys(IN_A_YEAR).join("|");

const isPrice = (text = "") => text.split(/[\d., ]+/).some(isMoney);
const isPlural = (many = "", one = "") => [one, `${one}s`, `${one}es`].includes(many);
const every = (pattern: string, text = "") => [...text.matchAll(new RegExp(pattern, "g"))].map((it) => it.groups ?? {});

/** Buying adds to a count of things but takes from money, and only like things can be added. */
function tally({ start, things, changes }: Parts): string | false {
  const steps = every(CHANGE, changes).map(({ gain, buy, sell, by, of }) => {
    const isAlike = (!of || isPlural(things, of)) && (things ? !isPrice(by) : !(buy || sell) || !isPrice(start));
    return isAlike && !((buy || sell) && isPrice(by)) && `${gain || buy ? "+" : "-"} ${by}`;
  });
  return steps.every(Boolean) && `${start} ${steps.join(" ")}`;
}

const atRate = ({ rate, unit, count, units }: Parts) => isPlural(units, unit) && `${rate} * ${count}`;
const AT_RATE = `${amount("rate")}(?: (?<what>${NOUN}))? ${PER} (?<unit>${NOUN})`;
const COUNTED = `${amount("count")} (?<units>${NOUN})`;
const RATED = `${WHO}(?:earns?|makes?|saves?|pays?|spends?|charges?|costs?|is|are|reads?|(?:goes|go|travels?|drives?|runs?|walks?)(?: at)?|gan[oa]|ahorr[oa]|pago|cobr[oa]|cuesta|(?:va|viaja) a) ${AT_RATE}`;
const YIELD = String.raw`${COSTS}|make|earn|save|saved|go|travel|drive|read|gano|ahorro|recorre|\k<what>`;

const STORIES: Story[] = [
  [
    `${WHO}(?:dr[io]ves?|travel(?:s|l?ed)?|r[ua]ns?|walk(?:s|ed)?|covers?|covered|goes|went|recorr[eio]) ${amount("length")} (?:miles|km|kilomet(?:er|re|ro)s) (?:in|en) ${amount("hours")} (?:hours|horas)${question("its|their|average|media|promedio|su")} (?:speed|velocidad)(?: media| promedio)?`,
    ({ length, hours }) => `${length} / ${hours}`,
  ],
  [
    `${WHO}${HAS} ${amount("start")}(?: (?<things>${NOUN}))??(?<changes>(?:${unnamed(CHANGE)}){1,6})${question(String.raw`left|remains?|now|money|quedan?|sobran?|ahora|dinero|\k<things>`)}`,
    tally,
  ],
  [
    `(?:${WHO}(?:${BUYS}|sells?|sold|vend[oi]) |${ASKS} (?:is|are|for|do|es|son) )?(?<items>${unnamed(ITEM)}(?:(?:,|,? and|,? plus| y| mas) ${unnamed(ITEM)}){0,5})(?:${question(`${COSTS}|revenue|make|earn|get|gano`)})?`,
    ({ items = "" }) =>
      (isPrice(items) || new RegExp(EACH).test(items)) &&
      every(ITEM, items)
        .map(({ count, price, single }) => single ?? `${count} * ${price}`)
        .join(" + "),
  ],
  [
    `(?:${WHO}(?:${HAS}|${BUYS}) )?${amount("count")} ${NOUN} (?:of|de|(?:with|con)(?=.{1,40} ${EACH})) ${amount("size")}(?: (?<things>${NOUN}))?(?: ${EACH})?${question(String.raw`\k<things>`)}`,
    ({ count, size }) => !isPrice(count) && !isPrice(size) && `${count} * ${size}`,
  ],
  [`${RATED}${PAUSE}(?:for|durante|por|(?:i )?work(?:s|ed)?|trabaj[oa]) ${COUNTED}${question(YIELD)}`, atRate],
  [`${RATED}${question(YIELD)} (?:in|for|after|over|en|por) ${COUNTED}`, atRate],
  [
    `${RATED}${question(YIELD)} (?:in (?:an?|one)|for an?|en una?|${PER}) (?<period>${PERIOD})`,
    ({ rate, unit = "", period = "" }) => {
      const [from, to] = [IN_A_YEAR[unit], IN_A_YEAR[period]];
      return from && to && from !== to ? (to === 1 ? `${rate} * ${from}` : from === 1 && `${rate} / ${to}`) : false;
    },
  ],
  [
    `${IF}(?:(?:an?|one|each|the|una?|cada) )?(?<unit>${NOUN}) (?:costs?|is|cuesta|vale) ${amount("rate")}${question(`${COSTS}|for|por`)} ${amount("count")}(?: (?<units>${NOUN}))??(?: costs?)?`,
    (parts) => !isPrice(parts.count) && atRate({ ...parts, units: parts.units ?? parts.unit }),
  ],
  [
    `(?:${WHO}${HAS}|(?:out )?of|de) ${amount("whole")} (?<things>${NOUN})${PAUSE}(?:el )?${RATE}(?: of them)?(?: are| were| son)? (?<kind>${NOUN})${PAUSE}${ASKS}(?: \\k<things>)?(?: are| were| son)? \\k<kind>(?: are there| hay| son)?`,
    ({ whole, rate }) => `${rate}% * ${whole}`,
  ],
  [
    `${WHO}(?:got|scored|get|saque|obtuve) ${amount("some")} ?(?:out of|/|de) ?${amount("whole")}(?: (?:right|correct|points|questions|puntos))?(?: (?:on|in|en) (?:my|the|an?|el|mi) ${NOUN})?${PAUSE}(?:what(?:'s| is)?(?: my| the| that as a)?|que) (?:percent(?:age)?|porcentaje)(?: is (?:that|it)| es(?: eso)?)?`,
    ({ some, whole }) => `${some} / ${whole} * 100`,
  ],
  [
    `${WHO}(?:is|was|costs?|earn|make|es(?: de)?|cuesta|gano) ${amount("start")}${PAUSE}(?:(?:it|i) )?(?:(?:(?<up>(?:goes|went|is going) up|rises|rose|increase[sd]|sube|subio|aumenta)|(?:goes|went) down|drops|dropped|falls|fell|decrease[sd]|baja|bajo)(?: by| un| el)?|(?<raise>(?:get|got) an?)) ${RATE}(?<noun> (?:pay )?(?:raise|rise|increase))?(?:${question("new|now|price|salary|rent|amount|pay|nuevo|precio|sueldo|queda|ahora")})?`,
    ({ start, up, raise, rate, noun }) => !raise === !noun && `${start} ${up || raise ? "+" : "-"} ${rate}%`,
  ],
  [
    `${WHO}(?:spent|paid|earned|gaste|pague) (?<list>${AMOUNT}(?: (?:on|for|en) ${NOUN})?(?:(?:,|,? and| y) ${AMOUNT}(?: (?:on|for|en) ${NOUN})?){1,9})${question(`${COSTS}|earn`)}`,
    ({ list }) =>
      every(`\\b(?:on|for|en) ${NOUN}|${amount("price")}`, list)
        .flatMap(({ price }) => price ?? [])
        .join(" + "),
  ],
  [
    `${WHO}${HAS} ${amount("whole")}(?: (?<things>${NOUN}))?${PAUSE}(?:(?:want |need )?to |l[oa]s )?(?:share|split|divide|reparto|repartir)(?: them| it)?(?: equally| evenly)? (?:among|between|entre) ${amount("count")} (?<who>${NOUN})${question(String.raw`each|per|gets?|one|person|child|kid|friend|tocan?|a|cada|uno|\k<things>`)}`,
    ({ whole, count }) => `${whole} / ${count}`,
  ],
  [
    `${WHO}(?:owe|owes|costs?|is|debo|cuesta) ${amount("whole")}${PAUSE}(?:(?:i|we|lo|la) )?(?:want to |quiero )?(?:pay|spread|pago|pagar(?:l[oa])?)(?: it)?(?: off| back)? (?:over|in|en|a) ${COUNTED}${question("pay|pago")} ${PER} (?<unit>${NOUN})`,
    ({ whole, count, unit, units }) => isPlural(units, unit) && `${whole} / ${count}`,
  ],
  [
    `${WHO}(?:paid|pay|pago|pague) (?:with|con) (?:an? |un billete de )?${amount("given")}(?: bill| note)? (?:for|por) (?:an? |algo de )?${amount("price")}(?: ${NOUN})?${question("get|dan|de")} ${CHANGE_DUE}`,
    ({ given, price }) => `${given} - ${price}`,
  ],
  [
    `${WHO}(?:is|was|costs?|comes to|came to|cuesta|es de) ${amount("price")}${PAUSE}(?:(?:i|we) )?(?:paid|pay|pago|pague) (?:with|con) (?:an? |un billete de )?${amount("given")}(?: bill| note)?${question("get|dan|de")} ${CHANGE_DUE}`,
    ({ given, price }) => `${given} - ${price}`,
  ],
];

const MAX_CHARACTERS = 300;
const NOUNS = ["things", "what", "unit", "units", "kind", "who"];
const FOLLOWS_AMOUNT = /^(?:percent|por|mas|more|plus|away|among|between|entre)$/;
let patterns: RegExp[] | undefined;

/** The sum that a short word problem comes to, or null. A pattern must fit the whole of the folded text. */
export function sumInStory(text: string): string | null {
  if (text.length > MAX_CHARACTERS) return null;
  const told = text.replace(/¿|[?.! ]+$/g, "").replace(/\s+/g, " ");
  // A noun's place must not hide a number, as in "3 dozen at $2" or "5 million".
  if (told.match(/(?<=\d )[a-z]+/g)?.some((word) => isOperation(word) && !FOLLOWS_AMOUNT.test(word))) return null;
  patterns ??= STORIES.map(([pattern]) => new RegExp(`^${pattern}$`));
  for (const [at, [, sum]] of STORIES.entries()) {
    const parts = patterns[at]?.exec(told)?.groups;
    const written = parts && !NOUNS.some((name) => isOperation(parts[name] ?? "")) && sum(parts);
    if (written) return written;
  }
  return null;
}
