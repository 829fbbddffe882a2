import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEMO, product } from "../testing/catalogue.ts";
import { alternativesTo } from "./alternatives.ts";
import { findMentions } from "./mentions.ts";
import { costOf, quantityOf } from "./portions.ts";
import { priceLine } from "./pricing.ts";

/** Names and prices alone, as the least that an import may hold. */
const BARE = [
  "Coca-Cola 600ml",
  "Coca-Cola Light 600ml",
  "Coca Cola 2.5 Lts",
  "7 Up 600 ml",
  "Dos Equis Lager 355ml",
  "Cerveza Indio 1.2 L",
  "Huevo (kg)",
  "Leche Alpura 1L",
  "Dulce de leche",
  "Media Crema Nestlé 225 g",
  "Sabritas Sal y Limón",
  "Pasta de dientes Colgate",
  "Jabón Roma 1 kg",
  "Té de manzanilla",
  "Pera",
].map((name, index) => product(name, 10 + index));

const only = (text: string, catalogue = BARE) => {
  const [mention, ...others] = findMentions(text, catalogue);
  expect(others).toEqual([]);
  return mention;
};

test.each([
  ["sudadera talla M", "Sudadera - M"],
  ["hola m das una sudadera m?", "Sudadera - M"],
  ["sudadera talla L", "Sudadera - L"],
  ["playera color azul talla m", "Playera - M / Azul"],
  ["cuántas playeras quedan en roja", "Playera - S / Roja"],
  ["cuantas sudaderas te quedan en talla L?", "Sudadera - L"],
  ["playera S roja", "Playera - S / Roja"],
])("%s is one variant of an imported product", (text, name) => {
  const names = [
    "Sudadera - S",
    "Sudadera - M",
    "Sudadera - L",
    "Playera - M / Azul",
    "Playera - S / Azul",
    "Playera - S / Roja",
  ];
  const catalogue = names.map((each) => product(each, 10));
  expect(only(text, catalogue)).toMatchObject({ sure: true, skus: [name] });
});

describe("matching a catalogue of names alone", () => {
  test.each([
    ["koka de 600", "Coca-Cola 600ml"],
    ["coquita light", "Coca-Cola Light 600ml"],
    ["la coca grande", "Coca Cola 2.5 Lts"],
    ["coca de dos litros y medio", "Coca Cola 2.5 Lts"],
    ["un 7up", "7 Up 600 ml"],
    ["tres dos equis", "Dos Equis Lager 355ml"],
    ["una caguama", "Cerveza Indio 1.2 L"],
    ["uevos", "Huevo (kg)"],
    ["blanquillos", "Huevo (kg)"],
    ["eggs", "Huevo (kg)"],
    ["lechita", "Leche Alpura 1L"],
    ["lehce", "Leche Alpura 1L"],
    ["una media crema", "Media Crema Nestlé 225 g"],
    ["savritas sal y limon", "Sabritas Sal y Limón"],
    ["toothpaste", "Pasta de dientes Colgate"],
    ["te encargo un te", "Té de manzanilla"],
  ])("%j is %s", (text, name) => {
    const { sure, exact, skus } = only(text);
    expect([sure, exact ? [exact] : skus]).toEqual([true, [name]]);
  });

  test.each(["coca", "un chesco", "unas chelas"])("%j fits several", (text) => {
    expect(only(text)).toMatchObject({ sure: true, exact: null, skus: expect.toSatisfy((skus) => skus.length > 1) });
  });

  test.each([
    "jamón",
    "limones",
    "sal",
    "pasta",
    "leche de soya",
    "coca de 3 litros",
    "coca zero",
    "perro",
    "coco",
    "manzana",
    "pepsi",
  ])("%j is not surely anything", (text) => expect(only(text).sure).toBe(false));

  test("an owner's alias picks one of several, and the plain name still fits all", () => {
    const cocas = [product("Coca-Cola 600 ml", 18, { aliases: ["coquita"] }), product("Coca-Cola 2 L", 36)];
    expect(only("una coquita", cocas)).toMatchObject({ sure: true, skus: ["Coca-Cola 600 ml"] });
    expect(only("una coca", cocas)).toMatchObject({ exact: null, skus: ["Coca-Cola 600 ml", "Coca-Cola 2 L"] });
  });

  test("every product is found by its own name", () => {
    for (const catalogue of [BARE, DEMO])
      for (const { name, sku } of catalogue) {
        const { sure, exact, skus } = only(`quiero ${name}`, catalogue);
        expect([name, sure, exact ?? skus.join()]).toEqual([name, true, sku]);
      }
  });
});

describe("amounts", () => {
  const quantity = (text: string) => {
    const { amount, skus } = only(text, DEMO);
    return quantityOf(amount, DEMO.find(({ sku }) => sku === skus[0]) ?? product("", 0));
  };

  test.each([
    ["medio kilo de huevo", 0.5],
    ["kilo y medio de huevo", 1.5],
    ["dos kilos y medio de huevo", 2.5],
    ["1 1/2 kg de huevo", 1.5],
    ["un cuarto de jamón", 0.25],
    ["tres cuartos de kilo de jamón", 0.75],
    ["250g de jamón", 0.25],
    ["doscientos cincuenta gramos de jamón", 0.25],
    ["half a kilo of ham", 0.5],
    ["12 pesos de tortilla", 0.5],
    ["$10 de bolillo", 2],
    ["media docena de bolillos", 6],
    ["dos six de corona", 12],
    ["un par de gansitos", 2],
    ["treinta y dos mazapanes", 32],
    ["gansito x3", 3],
    ["3 litros de leche entera", 3],
    ["una docena de huevos", null],
    ["dos aguacates", null],
    ["un kilo de arroz", null],
    ["medio gansito", null],
    ["0 gansitos", null],
    ["99999999999999999999 gansitos", null],
  ])("%j is %s", (text, expected) => expect(quantity(text)).toBe(expected));

  test("eggs by the box are counted in eggs", () => {
    const box = product("Huevo 12 piezas", 40);
    const boxes = (text: string) => quantityOf(only(text, [box]).amount, box);
    expect(["24 huevos", "una docena de huevos", "6 huevos"].map(boxes)).toEqual([2, 1, null]);
  });

  test.each([
    ["dos six de tecate", "Tecate Light six", null, 2],
    ["un six de indio", "Six Indio 355 ml", null, 1],
    ["2 six de indio", "Indio 355 ml", "six", 2],
    ["un six de indio", "Indio 355 ml", null, 6],
    ["un 12 de modelo", "Modelo 12 pack", null, 1],
    ["24 modelos", "Modelo 12 pack", null, 2],
    ["dos pepsis", "Pepsi 600", null, 2],
    ["una pepsi de dos litros y medio", "Pepsi 2.5", null, 1],
    ["dos ramos de perejil", "Perejil", "ramo", 2],
    ["3 redbulls", "Red Bull", null, 3],
    ["un bubu lubu", "Bubulubu", null, 1],
    ["2 papeles de baño", "Papel Regio 4 rollos", null, 2],
  ])("%j of %s, by the %s, is %s", (text, name, unit, expected) => {
    const sold = product(name, 10, { unit });
    const { sure, amount } = only(text, [sold]);
    expect([sure, quantityOf(amount, sold)]).toEqual([true, expected]);
  });

  test("a SKU or an everyday adjective picks its product", () => {
    const cheeses = [product("Queso fresco", 40), product("Queso manchego", 50, { sku: "LAC-07" })];
    expect(["un queso fresco", "2 lac-07"].map((text) => only(text, cheeses).skus)).toEqual([
      ["Queso fresco"],
      ["LAC-07"],
    ]);
  });

  test("a cost is exact to the centavo", () => {
    expect(costOf(0.145, { minor: 100, currency: "MXN" }).minor).toBe(15);
    expect(costOf(3, { minor: 1010, currency: "MXN" }).minor).toBe(3030);
  });

  test("a sum of money is charged as it is only for the weight that it buys", () => {
    const tortillas = product("Tortillas", 24, { unit: "kg" });
    const cost = (quantity: number) => priceLine({ sku: "", quantity, spend_minor: 2000 }, tortillas).subtotal.minor;
    expect([cost(0.833), cost(5)]).toEqual([2000, 12_000]);
  });
});

test("a substitute is of the same sort, and is not sold out", () => {
  const first = (sku: string) =>
    DEMO.filter((each) => each.sku === sku).flatMap((each) => alternativesTo(each, DEMO))[0]?.sku;
  expect(["PEPSI-600", "COCA-2L", "ACEITE", "HUEVO"].map(first)).toEqual([
    "COCA-600",
    "COCA-600",
    undefined,
    undefined,
  ]);
});

test("any text is read", async () => {
  const pieces = fc.constantFrom(
    "un ",
    "y ",
    "medio ",
    "de ",
    "9",
    "1/0 ",
    "$",
    ",",
    "\n",
    "coca ",
    "quita ",
    "por ",
    "ñ",
    "🙂",
  );
  const text = fc.oneof(
    fc.string({ unit: "binary", maxLength: 300 }),
    fc.array(pieces, { maxLength: 900, size: "max" }).map((all) => all.join("")),
  );
  await fc.assert(
    fc.property(text, (text) =>
      findMentions(text, BARE).every(({ amount }) => !amount || Number.isFinite(amount.value)),
    ),
    { seed: 1, numRuns: 60 },
  );
});
