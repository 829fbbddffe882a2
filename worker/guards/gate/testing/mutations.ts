import type { Labelled } from "./labelled.ts";

/** Pairs that mean something different wherever they stand. */
const OPPOSITES = [
  ["pesos", "euros"],
  ["dollars", "pounds"],
  ["dólares", "euros"],
  ["March", "April"],
  ["marzo", "abril"],
  ["UPS", "DHL"],
  ["FedEx", "DHL"],
  ["has shipped", "has been delivered"],
  ["fue enviado", "fue entregado"],
  ["ya va en camino", "fue cancelado"],
  ["delayed", "delivered"],
  ["retrasado", "entregado"],
  ["refunded", "shipped"],
  ["no tenemos", "tenemos"],
  ["Tenemos ", "No tenemos "],
  ["agotada", "disponible"],
  ["out of stock", "in stock"],
  ["hasn't", "has"],
  ["twice", "three times"],
  ["kilo", "litro"],
];

const ADDITIONS = {
  en: ["I've issued a $5 credit.", "It will arrive tomorrow.", "There's 10% off today.", "I've cancelled it for you."],
  es: ["Ya te hice un descuento.", "Te llega mañana.", "El envío es gratis.", "Ya te lo cambié."],
};

const AMOUNT = /\$\d+(?:[.,]\d+)*/g;
/** Not the number of a line in a list, which is no value. */
const DIGIT = /(?<!^|\n)\d/g;

/** Every copy of a true reply with one thing made false: a digit, a decimal point, two amounts swapped, a word. */
export function corruptionsOf(labelled: Labelled): Labelled[] {
  const { reply, language } = labelled;
  const put = (index: number, old: string, fresh: string, text = reply) =>
    text.slice(0, index) + fresh + text.slice(index + old.length);
  const amounts = [...reply.matchAll(AMOUNT)];
  const [first, last] = [amounts[0], amounts.at(-1)];
  const differ = first && last && Number.parseFloat(first[0].slice(1)) !== Number.parseFloat(last[0].slice(1));
  const replies = [
    ...[...reply.matchAll(DIGIT)].flatMap(({ 0: digit, index }) =>
      [1, 5].map((step) => put(index, digit, `${(Number(digit) + step) % 10}`)),
    ),
    ...amounts.flatMap(({ 0: amount, index }) => [
      put(index, amount, `€${amount.slice(1)}`),
      put(index, amount, amount.includes(".") ? amount.replace(/[.,]/g, "") : `${amount}00`),
    ]),
    ...(differ ? [put(first.index, first[0], last[0], put(last.index, last[0], first[0]))] : []),
    ...OPPOSITES.map(([word = "", opposite = ""]) => reply.replace(word, opposite)),
    ...ADDITIONS[language].map((addition) => `${reply}\n${addition}`),
  ];
  return replies.filter((text) => text !== reply).map((text) => ({ ...labelled, label: "corrupted", reply: text }));
}
