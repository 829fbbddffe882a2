/** A text without its accents. Every letter keeps its position. */
export const unaccented = (text: string) => text.replace(/[áéíóúü]/gi, (letter) => letter.normalize("NFD").charAt(0));

const plain = (text: string) =>
  unaccented(text.normalize("NFC"))
    .toLowerCase()
    .replace(/['’¡]/g, "")
    .replace(/(\p{L})\1{2,}/gu, "$1")
    .trim();

const YES =
  /^(?:(?:pues|bueno|ah) )?(?:si+p?|simon|sale(?: pues)?|va(?: que va)?|vale|dale|claro(?: que si)?|ok(?:ay|ey|i)?|orale|andale|bueno|esta bien|ta bien|de acuerdo|me (?:late|sirve|parece)(?: bien)?|perfecto|correcto|exacto|por ?favor|porfa|confirmo|yes|yeah|yep|sure|please|fine|thats fine|sounds good|that works|👍|👌)(?![\p{L}\d])/u;
const NO =
  /^(?:(?:pues|entonces|mejor|ah|ok) )?(?:no+p?|nel|nah|nope|ningun[oa]s?|nada|asi (?:dejalo|esta bien|nomas)|dejalo(?: asi| fuera)?|dejala(?: asi| fuera)?|ni modo|none|neither|never ?mind|leave it(?: out)?|👎)(?![\p{L}\d])/u;
const DONE =
  /\b(?:(?:(?:eso|ya|con eso) )?(?:es|seria|sera|fuera) todo|nada mas(?: eso)?(?= ?(?:[,.!]|$| gracias))|(?:solo|nomas) eso|eso (?:nomas|nada mas)|con eso|(?:cierra|confirma|termina)(?:r|me)? (?:el|mi) pedido|thats (?:all|it|everything)|that (?:is|will be) all|nothing else|check ?out|im done)\b|^(?:ya|listo|ya estuvo|ya quedo|done)[\s.!]*$/;
const REVIEW =
  /\b(?:(?:que|cuanto) (?:llevo|te debo|le debo|va)|cuanto (?:es|seria|va a ser|sale|son)(?: (?:en total|(?:de |por )?todo))?(?= ?[?.!]|$)|(?:el|mi) total|la cuenta|mi (?:carrito|cuenta|lista|canasta)|(?:my|the) (?:total|basket|cart)|what do i (?:have|owe))\b/;
const CLEAR =
  /\b(?:(?:cancela|borra|quita|olvida|vacia|elimina|limpia)\w{0,4} (?:todo|(?:el|mi|la) (?:pedido|carrito|orden|lista|canasta))|(?:ya )?no quiero nada|(?:mejor|siempre) (?:ya )?nada|(?:empe[zc]\w{1,5}|empieza) de (?:nuevo|cero)|(?:cancel|clear|empty|remove|forget) (?:it all|everything|(?:my|the) (?:whole )?(?:order|basket|cart))|start (?:over|again))\b|^cancel(?:a|ar|alo)?[\s.!]*$/;
const EACH = /\b(?:de cada(?: un[oa]| sabor)?|amb[oa]s|of each|both)\b|^l[oa]s dos$/;
const HOW_MANY =
  /\b(?:cuant[oa]s\b(?! pesos)|cuant[oa] (?:\p{L}{1,15} ){0,3}(?:queda|tienes|tienen|hay)|how many|existencias?|stock de|inventario)/u;
const HOW_MUCH =
  /\b(?:cuesta|cuestan|vale|valen|precios?|a ?como|cuanto|que tan car\w+|how expensive|costo|how much|prices?|costs?|(?:sigue|esta|anda|still)n? (?:\w{1,15} ){0,3}(?:a|en|at) \$?\d+)\b/;

const HAGGLES =
  /\b(?:dejamel[oa]s? (?:en|a)\b|me l[oa]s? dejas (?:en|a)\b|te doy \$?\d|descuent(?:o|ito)|rebaj\w{0,5}|gratis|mitad de precio|carisim[oa]s?|(?:muy|re|bien|que|esta|estan) car[oa]s?|discount|for free|too expensive)/;
const ENDS_IN_NO =
  /(?:(?:^|[,.;] ?|\b(?:mejor|siempre|entonces|asi|ya) )no(?: gracias| lo quiero| quiero)?|olvidalo|dejalo|no thanks|never ?mind|forget it)[\s.!]{0,5}$/;
const PROGRESS =
  /\b(?:tardan?|tardara|llegan?|vienen?|listo\?|estuvo|falta|salio|mero|fue|era|pagar|como va|va a ser|ready|coming|how long|was it|when)(?!\p{L})/u;
const RULES =
  /\b(?:horas?|horario|menor(?:es)?(?! (?:a|de) \$?\d)|edad|anos|ine|identificacion|ley seca|importe|envases?|cascos?|fiad\w+|devol\w+|domingos?|what time|how old|minors?|deposit)\b/;
const PERSON =
  /(?<!\bno (?:quiero |necesito |ocupo )?|dont (?:want|need) to )\b(?:hablar|platicar|comuni\w+|pas\w+ con|at[ie]+nd\w+|talk|speak)\b[^.?!]{0,30}\b(?:persona|humano|alguien|due[nñ][oa]|encargad[oa]|tender[oa]|gerente|responsable|propietari[oa]|person|human|someone|owner|manager|shopkeeper)\b/;
const RECORDS = /precio|price|stock|inventari|existencia/;
/** "Lo más barato" is of the whole shop, and "la más barata" of what was just shown. */
const SUPERLATIVE =
  /\b(?:(lo)|el|la|los|las) (?:\p{L}{1,15} )?mas (?:barat|economic|car[oa])|\b(?:cheapest|most expensive)\b( thing)?/u;

/** What a message says apart from its products. */
export function readSignals(message: string) {
  const text = plain(message);
  const isQuestion = /[?¿]/.test(text);
  const saysNo = NO.test(text) && !isQuestion;
  const superlative = SUPERLATIVE.exec(text);
  return {
    isQuestion,
    ranks: superlative && (superlative[1] || superlative[2] ? ("shop" as const) : ("shown" as const)),
    answer: saysNo ? ("no" as const) : YES.test(text) && !isQuestion ? ("yes" as const) : null,
    isDone: DONE.test(text),
    haggles: HAGGLES.test(text),
    endsInNo: !isQuestion && ENDS_IN_NO.test(text),
    asksProgress: PROGRESS.test(text),
    mentionsRules: RULES.test(text.replace(/ñ/g, "n")),
    wantsPerson: PERSON.test(text),
    mentionsRecords: RECORDS.test(text),
    asksWhich: /^(?:y )?(?:cual(?:es)?|which|que (?:marcas?|sabores|tipos?|tamanos))\b/.test(text),
    wantsReview: REVIEW.test(text),
    wantsClear: CLEAR.test(text),
    wantsEach: EACH.test(text),
    asksCount: HOW_MANY.test(text),
    asksPrice: HOW_MUCH.test(text),
  };
}
export type Signals = ReturnType<typeof readSignals>;

/** A message without the words of those signals, which name no product. */
export function withoutSignals(message: string): string {
  const text = message.normalize("NFC").replace(/['’¡]/g, "").trim();
  const folded = unaccented(text).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  // A bare "no" is left, since "no quiero pan" is a verb.
  const opening = [YES, NO]
    .map((pattern) => pattern.exec(folded))
    .filter((hit) => hit?.[0] !== "no" && hit?.[0] !== "mejor no");
  return [...opening, ...[DONE, REVIEW, CLEAR, EACH, HAGGLES].map((pattern) => pattern.exec(folded))].reduce(
    (rest, hit) =>
      hit ? rest.slice(0, hit.index) + " ".repeat(hit[0].length) + rest.slice(hit.index + hit[0].length) : rest,
    text,
  );
}
