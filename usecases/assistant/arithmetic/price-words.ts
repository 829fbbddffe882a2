/** What a phrase does in a problem about a price. */
export type Role = keyof typeof PRICE_WORDS;

/** English and Spanish, folded. A list has commas between its phrases, and `a/b` is a choice of words. */
const PRICE_WORDS = {
  percent: "%, percent, per cent, pct, por ciento, porciento",

  off: `off, discount, discounted, coupon, voucher, markdown, marked down, knocked/taken off, descuento, descuentan, rebaja,
    rebajado/rebajada/rebajados/rebajadas/rebajan/rebajaron, cupon, quitan`,
  down: `down, drop/drops/dropped, fall/falls/fell, decrease/decreases/decreased, reduce/reduces/reduced/reduction, cut/cuts,
    lower/lowers/lowered, slashed, baja/bajan/bajo/bajaron/bajar/bajara, disminuye, reducen`,
  up: `up, rise/rises/rose/rising, increase/increases/increased/increasing, raise/raises/raised/raising, hike/hiked,
    grows/grew, sube/suben/subo/subio/subieron/subir/subira, aumenta/aumentan/aumento/aumentaron/aumentar, incremento, subida`,
  markup: "markup, mark/marks/marked/marking up, mark/marks/marked/marking it/them up, profit, ganancia",
  tip: "tip, tips, tipping, tipped, gratuity, propina",
  tax: "tax, taxes, taxed, sales tax, vat, gst, hst, iva, igv, impuesto, impuestos",
  fee: `fee, service/booking/delivery/processing fee/charge, service, surcharge, shipping, delivery, recargo, servicio,
    cargo por servicio, envio`,
  /** Names a tip only if nothing else is named. */
  leave: "leave, leaving, dejar, dejo, dejamos, dejarle",
  sale: "on sale, sale, en oferta, de oferta, en rebajas",
  untaxed: "before tax/tip, before the tip, pre tax, sin iva/propina/impuestos, antes de iva/impuestos/propina",

  ask: `how much, how much's, what, what's, whats, calculate, work/figure out, tell me, cuanto, cual, calcula/calculame,
    dime, a/en cuanto, a que, que, how big`,
  save: "save, saving, savings, saved, ahorro, ahorras, ahorra, ahorramos, ahorraria, ahorrare, ahorrando",
  /** The price once it has changed. A statement that has one of these does not give the price before. */
  final: `final, new, now, sale/discounted/reduced/selling/retail price, marked up price, sell/sells/selling, charge, end up, ends up, work/works out to/at,
    out the door, at checkout, at the register/till/checkout, nuevo/nueva, ahora, al final, precio rebajado, precio de venta/oferta,
    vendo/vender/vende/venderlo/venderla, cobro/cobrar, queda/quedan/quedaria/quedara`,
  /** The price before, which is never worked back to. */
  usual: `normally, usually, originally, regularly, original, regular, normal, list, listed, full, normalmente,
    originalmente, costaba/costaban/valia/valian`,
  total: "total, in total/all, all in, altogether, grand total, price, precio, en total",
  cost: "the cost, my cost, costo, coste",
  pay: "pay/pays/paying, owe/owes, pago/paga/pagan/pagamos/pagar/pagare/pagaria, debo/debe/debemos",
  paid: "paid, bought, spent, pague, compre, gaste, gastamos",

  each: `each, each one/person, each of us, per person/head, apiece, a head, everyone, each person's share, cada uno/una/quien/persona,
    por persona/cabeza, nos toca, toca, tocamos`,
  split: `split/splits/splitting, share/shared/sharing, divide/divided/dividing, dividimos/dividir/divido/dividirla/dividida,
    repartimos/repartir`,
  among: "among, between, amongst, entre, somos, eramos, party/table/group of",
  people: "of us, people, friends, guests, diners, ways, roommates, personas, amigos, amigas",

  is: `is/are, it's, that's, they're, cost/costs/costing, comes/came/come to, comes/came/come out to/at, priced/listed at, priced, runs, totals,
    es/son, es/fue de, cuesta/cuestan/vale/valen, sale en/a, salen, salio, salio en, esta/estan a/en`,
  was: "was, were, era, fue",
  the: "the, a, an, this, that, these, those, my, our, some, a/this pair of, el, la, los, las, un, una, unos, unas, mi, mis, este, esta, ese, esa, nuestra, nuestro",
  to: "to, al, hasta",
  of: "of, de, del",
  in: "in, from, en, desde",
  period: "a/an/per hour/day/night/week/month/year, al mes/ano/dia, por mes/hora/noche, a la semana, mensuales",

  /** These four end a clause. */
  stop: ". , ? , ¿ , ! , ¡ , ; , : , — , - , and, but, so, if, when, y, pero, si",
  next: "then, extra, additional, another, further, on top, on top of that, luego, adicional, otro",
  with: "with, plus, at, con, mas",
  after: "after, once, including, incluyendo, despues de, despues del, tras",

  plain: `i, we, you, it, they, he, she, me, us, them, i'm, we're, i'd, i'll, we'll, i've, there, there's, its, do, does, did, will, would,
    should, be, being, been, have, has, had, have/has/need/needs/want/wants/like/going/plan to, want, need, get/gets/got/getting,
    give/gives/giving, offer/offers/offering, take/takes/taking, add/adds/added/adding, apply/applied, use/using, buy/buys/buying,
    find/found, see/saw, looking at, order/ordered, hand over, spend, last month/year/week, students/members/employees/seniors get,
    student/member, wholesale, salary, come, comes, go/goes/going/went, put/puts/putting, bump/bumps/bumped, mark/marked, knock/knocks, make, earn, on, for, by, also, just, only, today,
    currently, actually, please, here, hey, hi, ok, thanks, can you, rate, amount, money, bill, check, tab, evenly, equally,
    store, shop, landlord, boss, restaurant, waiter, waitress, server, driver, everything, next month/year, this year/week/weekend,
    yo, le, lo, se, nos, te, tengo/tiene/tienen/trae/lleva, hay, hay/tengo/tenemos que, quiero/queremos, voy/vamos/va/van a, estan,
    dan/da/dieron/hacen/hace/ofrecen/ofrece, aplican/aplico/aplicar, agrego/agregan/agregar/agregamos/anado/anaden/anadir/sumo/suman/sumar/sumarle,
    pongo/pone/ponemos, cobran, compro/comprar, gano/ganar/ganare, sueldo, salario, dar/darle, encontre, vi, esta con, sera/seria/costara/costaria, por, para, sobre, hoy, hola, oye, por favor, gracias,
    cuenta, dinero, tienda, casero, mesero, camarero, todo, ya, en partes iguales`,
};

/** Words that would change the problem, and so cannot be taken for the name of what is priced. */
export const NAMES_NO_GOODS =
  /^(?:not?|non|sin|ni|or|o|net[oa]?|gross|brut[oa]|already|(?:in|ex)clu\w+|before|antes|without|except|other|otr[oa]s?|both|amb[oa]s|every|last|left|rest|remain\w*|deposit|budget|limit|wallet|balance|saldo|income|interest|interes|margin|margen|cent|free|gratis|least|most|max\w*|min\w*|under|couple|few|several|vari[oa]s|old|previous|anterior|refund|change|portion|part|\w+n't)$/;

/** Taxes and fees come out of these, and are not added to them. */
export const EARNINGS =
  /\b(?:salary|wages?|paycheck|payslip|earn\w*|make|bonus|invoice|won|prize|my pay|sueldo|salario|nomina|gano|premio)\b/;

/** Other ways to say a rate, a price or a number of people, and the plain words for them. */
export const PLAINLY: [RegExp, (...parts: string[]) => string][] = [
  [/\bhalf[ -](?:price|off)\b/g, () => "50% off"],
  [/\ba quarter off\b/g, () => "25% off"],
  [/\ba (?:la )?mitad de precio\b/g, () => "con 50% de descuento"],
  [/\bal (?=\S+ ?(?:%|por ciento) de descuento)/g, () => "con "],
  [/(?<=[a-z])(?<!what|much|it|that|there)'s (?=[$€£]?\d)/g, () => " is "],
  [
    /\b(between|among) (?:me|myself) and (?:my )?(\d{1,2}) (?:friends|roommates|others|coworkers|other people)\b/g,
    (_, among, others) => `${among} ${Number(others) + 1} people`,
  ],
];

const spelledOut = (phrase: string) =>
  phrase
    .split(" ")
    .reduce(
      (starts, choice) => starts.flatMap((start) => choice.split("/").map((word) => `${start} ${word}`.trim())),
      [""],
    );

export const ROLES = new Map<string, Role>([
  [",", "stop"],
  ...Object.entries(PRICE_WORDS).flatMap(([role, phrases]) =>
    phrases
      .split(/ ?,\s+/)
      .flatMap(spelledOut)
      .map((phrase): [string, Role] => [phrase, role as Role]),
  ),
]);
