import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findMentions } from "../catalogue/mentions.ts";
import { readSignals, withoutSignals } from "../reading/signals.ts";
import { DEMO } from "../testing/catalogue.ts";
import { type Basket, EMPTY_BASKET } from "./basket.ts";
import { isDoubt, review } from "./review.ts";
import { update } from "./update.ts";

const inventory = { products: DEMO, substitutes: [], unpriced: [] };

/** The basket after some messages, each line as "SKU quantity" or as its doubt, and the last message's notes. */
function after(...messages: string[]) {
  let basket: Basket = EMPTY_BASKET;
  let notes: string[] = [];
  for (const message of messages) {
    const mentions = findMentions(
      withoutSignals(message),
      DEMO,
      basket.wishes.findLast(({ recent }) => recent)?.family,
    );
    const updated = update(basket, null, { mentions, signals: readSignals(message), hasDelivery: false }, inventory);
    const doubt = updated.wishes.map((wish) => review(wish, inventory)).find(isDoubt);
    const asked = doubt ? { about: doubt.about, skus: doubt.options.map(({ sku }) => sku) } : null;
    basket = { ...basket, wishes: updated.wishes, asked: updated.held ? { about: "line", ...updated.held } : asked };
    notes = updated.notes.map(({ kind }) => kind);
  }
  const lines = basket.wishes
    .map((wish) => review(wish, inventory))
    .map((line) => (isDoubt(line) ? line.about : `${line.sku} ${line.quantity}`));
  return { lines, notes };
}

const START = "2 cocas de 600 y medio kilo de huevo";

test.each([
  [["mejor tres"], "COCA-600 3, HUEVO 0.5"],
  [["que sean 5, no 2"], "COCA-600 5, HUEVO 0.5"],
  [["no eran dos, eran tres"], "COCA-600 3, HUEVO 0.5"],
  [["de las cocas ponme 5"], "COCA-600 5, HUEVO 0.5"],
  [["nomás las cocas"], "COCA-600 2"],
  [["el huevo elimínalo"], "COCA-600 2"],
  [["las cocas cancélalas"], "HUEVO 0.5"],
  [["no pedí huevo"], "COCA-600 2"],
  [["que no vengan golpeados"], "COCA-600 2, HUEVO 0.5"],
  [["que sea un kilo"], "COCA-600 2, HUEVO 1"],
  [["las cocas que sean 5"], "COCA-600 5, HUEVO 0.5"],
  [["quiero 4 cocas"], "COCA-600 4, HUEVO 0.5"],
  [["otra"], "COCA-600 3, HUEVO 0.5"],
  [["dos cocas más"], "COCA-600 4, HUEVO 0.5"],
  [["otro medio kilo de huevo"], "COCA-600 2, HUEVO 1"],
  [["un cuarto menos de huevo"], "COCA-600 2, HUEVO 0.25"],
  [["quita una coca"], "COCA-600 1, HUEVO 0.5"],
  [["el huevo ya no"], "COCA-600 2"],
  [["quita el huevo y agrega un pan"], "COCA-600 2, BIMBO-BLANCO 1"],
  [["cambia la coca por sprite"], "SPRITE-600 2, HUEVO 0.5"],
  [["la coca cámbiala por un sprite"], "SPRITE-600 1, HUEVO 0.5"],
  [["en vez de coca dame jarritos"], "JARRITOS-600 2, HUEVO 0.5"],
  [["mejor coca de 2 litros"], "COCA-2L 2, HUEVO 0.5"],
  [["quítalo", "el huevo"], "COCA-600 2"],
  [["quita el pan"], "COCA-600 2, HUEVO 0.5"],
  [["y 47 cocas"], "short, HUEVO 0.5"],
  [["y 47 cocas", "sí"], "COCA-600 48, HUEVO 0.5"],
  [["y un hielo", "que sean 3 bolsas"], "COCA-600 2, HUEVO 0.5, HIELO 3"],
  [["y un hielo", "3 bolsas"], "COCA-600 2, HUEVO 0.5, HIELO 3"],
  [["y un hielo", "otra bolsa"], "COCA-600 2, HUEVO 0.5, HIELO 2"],
  [["y 40 pesos de queso y 12 de tortillas"], "COCA-600 2, HUEVO 0.5, QUESO-OAXACA 0.25, TORTILLA 0.5"],
  [["y 40 pesos de queso y 2 de tortillas"], "COCA-600 2, HUEVO 0.5, QUESO-OAXACA 0.25, TORTILLA 2"],
  [["make it three", "remove the eggs"], "COCA-600 3"],
])("after a list, %j leaves %s", (edits, expected) => {
  expect(after(START, ...edits).lines.join(", ")).toBe(expected);
});

test.each([
  ["la de 600", "COCA-600 2"],
  ["600", "COCA-600 2"],
  ["la segunda", "COCA-600 2"],
  ["la grande", "COCA-2L 2"],
  ["2 litros", "COCA-2L 2"],
  ["de lata", "COCA-355 2"],
  ["una de lata y una de 600", "COCA-355 1, COCA-600 1"],
  ["mejor sprite", "SPRITE-600 2"],
  ["y un gansito", "which, GANSITO 1"],
  ["sí", "which"],
  ["ninguna", ""],
])("asked which coca, %j leaves %j", (answer, expected) => {
  expect(after("dos cocas", answer).lines.join(", ")).toBe(expected);
});

test.each([
  [["un gansito y una pepsi", "bueno, un sprite"], "GANSITO 1, SPRITE-600 1"],
  [["2 gansitos y unas pilas", "no, mejor tres"], "GANSITO 3"],
  [["2 gansitos y unas pilas", "no, que sean 3 gansitos"], "GANSITO 3"],
  [["3 gansitos, son 55 pesos, no?"], "GANSITO 3"],
  [["3 gansitos serían 55 no?"], "GANSITO 3"],
  [["dame 2 gansitos a 10 pesos"], "GANSITO 2"],
  [["consígame dos gansitos"], "GANSITO 2"],
  [["un gansito", "métale un sprite"], "GANSITO 1, SPRITE-600 1"],
  [["me despacha el gansito"], "GANSITO 1"],
  [["requiero unos doritos"], "DORITOS-NACHO 1"],
  [["dos cocas de 600 y medio kilo de huevo"], "COCA-600 2, HUEVO 0.5"],
  [["perdone la tardanza, 2 gansitos"], "GANSITO 2"],
  [["tengo una reunión y ocupo 2 gansitos"], "GANSITO 2"],
  [["fuera tan gentil de facilitar 2 gansitos"], "GANSITO 2"],
  [["chamoy, 2 gansitos"], "unknown, GANSITO 2"],
  [["one goat milk"], "guess"],
  [["soy Ana, mi tel es 5512345678, 2 gansitos"], "GANSITO 2"],
  [["soy milk"], "guess"],
  [["2 gansitos", "déjalo en 5"], "GANSITO 5"],
  [["2 gansitos", "nada más uno"], "GANSITO 1"],
  [["un gansito y una coca cherry", "por favor quita el gansito"], "guess"],
  [["mándame urgentemente 1 kg huevo"], "HUEVO 1"],
  [["ocupo urgentemente, 2 gansitos"], "GANSITO 2"],
  [["una coca cherry"], "guess"],
  [["quiero unas cositas"], ""],
  [["un gansito y 2 de huevo"], "GANSITO 1, HUEVO 2"],
  [["chamoy y dame dos gansitos"], "unknown, GANSITO 2"],
  [["tengo visitas y necesito dos gansitos"], "GANSITO 2"],
  [["2 gansitos y unos bolillos, 5"], "GANSITO 2, BOLILLO 5"],
  [["3 nescafés", "dame los que tengas"], "NESCAFE 1"],
  [["2 gansitos y un chamoy", "no, así déjalo"], "GANSITO 2"],
  [["3 cocas, 2 de 600 y una de 2 litros"], "COCA-600 2, COCA-2L 1"],
])("%j comes to %j", (messages, expected) => {
  expect(after(...messages).lines.join(", ")).toBe(expected);
});

const COUNTED = ["gansitos", "mazapanes", "doritos", "bolillos", "atunes", "sprites", "sabritas", "pepsis", "leches"];
const STRANGE = ["pilas", "xoconostles", "tornillos", "leches de cabra", "zarzaparrillas"];
const items = fc.uniqueArray(fc.constantFrom(...COUNTED, ...STRANGE), { minLength: 1, maxLength: 8 });
const amount = fc.constantFrom("", "2 ", "tres ", "un par de ", "unos ", "medio kilo de ");

test("no line of a list is dropped: each is priced or asked about", async () => {
  const list = fc.record({
    opening: fc.constantFrom("", "quiero ", "hola, me mandas ", "te encargo:\n"),
    lines: items.chain((names) => fc.tuple(...names.map((name) => amount.map((said) => said + name)))),
    separator: fc.constantFrom(", ", " y ", "\n", "\n- ", "; ", ". "),
    closing: fc.constantFrom("", " porfa", ". Es todo", ", gracias"),
  });
  await fc.assert(
    fc.property(list, ({ opening, lines, separator, closing }) => {
      expect(after(opening + lines.join(separator) + closing).lines).toHaveLength(lines.length);
    }),
    { seed: 2, numRuns: 150 },
  );
});

test("no message takes a settled line away in silence", async () => {
  const word = fc.constantFrom(
    "quita",
    "mejor",
    "cambia",
    "por",
    "otra",
    "no",
    "sí",
    "la",
    "de",
    "y",
    "dos",
    "600",
    "coca",
    "huevo",
    "pan",
    "sin",
    "xyz",
    "en vez de",
    "segunda",
  );
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 6 }), (words) => {
      const { lines, notes } = after(START, words.join(" "));
      expect(lines.length >= 2 || notes.includes("dropped")).toBe(true);
    }),
    { seed: 3, numRuns: 150 },
  );
});
