import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseProducts } from "./parse-products.ts";
import { toThousandths } from "./quantities.ts";
import { openText } from "./sheets/open.ts";

const parse = (...lines: string[]) => parseProducts(openText(Buffer.from(lines.join("\n"))), { currency: "MXN" });

describe("a catalogue as people save it", () => {
  it("may have a title, Spanish headings, semicolons, decimal commas and a total, in Windows-1252", () => {
    const text = [
      "Lista de precios",
      "Código;Nombre;Precio de venta;Existencias;Sinónimos;Categoria;Unidad",
      '007;Jamón;$1.139,50;2,750 kg;"pavo| jamon; fud 1,5, york";Carnes;kg',
      ";Té de limón;9,90;agotado;;;pza",
      ";Hielo;30;;;;",
      "Total;;1.179,40;;;;",
    ].join("\r\n");
    expect(parseProducts(openText(Buffer.from(text, "latin1")), { currency: "MXN" })).toMatchObject({
      rejected: [],
      records: [
        {
          sku: "007",
          name: "Jamón",
          price: { minor: 113950, currency: "MXN" },
          stock: 2.75,
          aliases: ["pavo", "jamon", "fud 1,5", "york"],
          category: "Carnes",
          unit: "kg",
        },
        { sku: "te-de-limon", stock: 0, unit: null },
        { sku: "hielo", stock: null, price: { minor: 3000 } },
      ],
    });
  });

  it("may head its names as descriptions, but never has its costs taken for prices", () => {
    const { records } = parse("Descripción,Costo,Precio venta", "Cola,12.00,18.00");
    expect(records).toMatchObject([{ name: "Cola", description: null, price: { minor: 1800 } }]);
    expect(() => parse("nombre,costo", "Cola,12.00")).toThrow("no column for price");
  });

  it("gives back any stock exactly, in any number style", async () => {
    const style = fc.constantFrom("en-US", "de-DE", "fr-FR");
    await fc.assert(
      fc.property(fc.nat(1e9), style, (thousandths, locale) => {
        const show = (value: number, digits: number) => value.toLocaleString(locale, { minimumFractionDigits: digits });
        const [product] = parse("name;price;stock", `Rice;${show(1.5, 2)};${show(thousandths / 1000, 0)}`).records;
        expect(toThousandths(product?.stock ?? -1)).toBe(thousandths);
      }),
      { seed: 11 },
    );
  });
});

describe("a bad row", () => {
  it.each([
    ["A,Tea,,1", "price is missing"],
    ["A,,5,1", "name is missing"],
    ["A,Tea,-5,1", "is negative"],
    ["A,Tea,5,-1", "is negative"],
    ["A,Tea,5,lots", "is not a quantity"],
    ["A,Tea,5,3 kg", "is not a quantity"],
    ["A,Tea,5,0.0005", "more than three decimals"],
    ['A,Tea,5,"1,500"', "thousands separator or a decimal mark"],
    ["7.50105E+12,Tea,5,1", "shortened by a spreadsheet"],
    ["A,Tea,5,50,1", "more cells than headings"],
  ])("%s is rejected, and no other", (row, reason) => {
    expect(parse("sku,name,price,stock", row, "B,Rice,7,1")).toMatchObject({
      records: [{ sku: "B" }],
      rejected: [{ row: 2, reason: expect.stringContaining(reason) }],
    });
  });

  it("is one of two that give a product different values, but not a plain repeat", () => {
    const { records, rejected } = parse("name,price", "Tea,5", "Rice,7", "TEA,6", "Rice,7");
    expect(records).toMatchObject([{ name: "Rice" }]);
    expect(rejected).toMatchObject([
      { row: 2, reason: expect.stringContaining("row 4 has the same name") },
      { row: 4, reason: expect.stringContaining("row 2 has the same name") },
    ]);
  });
});
