import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { InputError } from "../input-error.ts";
import { parseOrders } from "./parse-orders.ts";
import { openText } from "./sheets/open.ts";

const parse = (file: string | Uint8Array, currency = "USD") =>
  parseOrders(openText(Buffer.from(file)), { currency, country: "US" });
const content = (file: string | Uint8Array) => {
  const { records: orders, rejected } = parse(file);
  return { orders: orders.map(({ row, ...order }) => order), rejected };
};

/** A file of good orders, one for each set of changes. */
function table(...changes: Record<string, string>[]) {
  const rows = changes.map((change, n) => ({
    ...{ order_id: `${n + 1}`, customer_id: "ann", item: "Lamp", amount: "5", status: "shipped" },
    ...change,
  }));
  return Papa.unparse(rows, { columns: [...new Set(rows.flatMap(Object.keys))] });
}

const CLEAN = `order_id,customer_id,item,amount,status,created_at
0042,ann,"Café lamp, 5"" – €",1234.50,shipped,2026-03-24
0042,,Bulb,,,
7,bob,Desk,9.00,delivered,2026-03-04
`;
const saved = (delimiter: string, options = {}) => Papa.unparse(Papa.parse(CLEAN).data, { delimiter, ...options });

describe("a file as people save it", () => {
  it("reads the clean form exactly", () => {
    expect(content(CLEAN)).toMatchObject({
      orders: [
        {
          id: "0042",
          customerId: "ann",
          total: { minor: 123450, currency: "USD" },
          charge_count: 1,
          lines: [
            { item: 'Café lamp, 5" – €', quantity: 1 },
            { item: "Bulb", quantity: 1 },
          ],
        },
        { id: "7", status: "delivered", created_at: "2026-03-04T00:00:00" },
      ],
      rejected: [],
    });
  });

  it.each(
    Object.entries({
      "a BOM": `\ufeff${CLEAN}`,
      "UTF-16": Buffer.from(`\ufeff${saved("\t")}`, "utf16le"),
      "big-endian UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
      "Windows-1252": Buffer.from(CLEAN.replace("–", "\x96").replace("€", "\x80"), "latin1"),
      "decomposed accents": CLEAN.normalize("NFD"),
      "mixed line ends": CLEAN.replace("\n", "\r\n").replace(",,,\n", ",,,\r"),
      "semicolons and decimal commas": saved(";").replace("1234.50", "1.234,50").replace("9.00", "9,00"),
      "a sep= line": `sep=|\n${saved("|")}`,
      "spaces before quotes": saved(", ", { quotes: true }),
      "headings as words": CLEAN.replace(/.*/, "Order #, Customer ID ,PRODUCT,Total,Order Status,Order Date"),
      "title rows": `Orders; all statuses\nStatus,any\n\n${CLEAN}`,
      "blank rows": CLEAN.replaceAll("\n", "\n,,,,,\n  \n"),
      "repeated headings": CLEAN.replace("7,bob", `${CLEAN.split("\n")[0]}\n7,bob`),
      "a row of totals": `${CLEAN}Total,,,1243.50,,\n`,
      "a delimiter after each data row": CLEAN.replace(/(?<!created_at)\n/g, ",\n"),
      "protected zeros": CLEAN.replace("0042", '="0042"').replace("\n0042", "\n'0042"),
      "whole numbers with a point": CLEAN.replace("7,bob", "7.0,bob"),
      "currency signs": CLEAN.replace("1234.50", '"$1,234.50"').replace("9.00", "9 USD"),
      "day-first dates": CLEAN.replace("2026-03-24", "24/03/2026").replace("2026-03-04", "04/03/2026"),
      "month-first dates": CLEAN.replace("2026-03-24", "3/24/26").replace("2026-03-04", "3/4/26"),
    }),
  )("reads the same with %s", (_, file) => {
    expect(content(file)).toEqual(content(CLEAN));
  });

  it("gives back any items and amounts under any delimiter and number style", async () => {
    const item = fc.stringMatching(/^[a-zé][a-z ,;|"'=#]{0,12}[x"]$/).filter((text) => !text.includes("  "));
    const orders = fc.array(fc.tuple(item, fc.nat(1e9)), { minLength: 1, maxLength: 6 });
    const locale = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN");
    await fc.assert(
      fc.property(orders, fc.constantFrom(",", ";", "\t", "|"), locale, (orders, delimiter, locale) => {
        const { format } = new Intl.NumberFormat(locale, { style: "currency", currency: "EUR" });
        const file = table(...orders.map(([item, minor]) => ({ item, amount: format(minor / 100) })));
        const read = parse(Papa.unparse(Papa.parse(file, { delimiter: "," }).data, { delimiter })).records;
        expect(read.map(({ lines, total }) => [lines[0].item, total.minor])).toEqual(orders);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it("answers any damage with a result or an InputError", async () => {
    const edit = fc.tuple(fc.nat(CLEAN.length), fc.nat(9), fc.string({ unit: fc.constantFrom(...'",;\n\0 .#-9é') }));
    await fc.assert(
      fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
        const file = edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), CLEAN);
        try {
          return parse(file).records.every(({ id, total }) => id !== "" && Number.isSafeInteger(total.minor));
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("a file that cannot be used", () => {
  it.each([
    ["", /empty/],
    ["order_id,customer_id,item,amount,status\n", /no orders/],
    [
      "order_id,item,price,status\n1,Lamp,5,shipped",
      /no column for amount or line_total; customer_id or email or phone.*"price"/,
    ],
    ["order_id,email,item,amount,status,Amount\n", /Columns 4 and 6 could both be amount/],
    [`${CLEAN}8,bob,"Desk,9,shipped\n9,bob,Desk,9,shipped\n`, /Row 5 has a quotation mark/],
    ['[{"order_id":"1","item":"Lamp"}]', /Its keys are: "order_id", "item"/],
  ])("names the cause for %j", (file, cause) => {
    expect(() => parse(file)).toThrow(InputError);
    expect(() => parse(file)).toThrow(cause);
  });

  it("states each limit that it passes", () => {
    expect(() => parse(CLEAN + "1\n".repeat(100_000))).toThrow("100000 rows");
    expect(() => parse(CLEAN + ",".repeat(1_100_000))).toThrow("1000000 characters");
    expect(parse(CLEAN + "7,,Screw\n".repeat(400)).rejected[0].reason).toContain("limit is 400");
  });

  it("names an unknown default currency", () => {
    expect(() => parse(CLEAN, "dollars")).toThrow('"dollars"');
  });
});

describe("values", () => {
  it.each([
    ["0", "USD", 0, "USD"],
    [".5", "USD", 50, "USD"],
    ["19.99", "usd", 1999, "USD"],
    ["29.990000000000002", "USD", 2999, "USD"],
    ["29.989999999999998", "USD", 2999, "USD"],
    ["12.5000", "USD", 1250, "USD"],
    ["1,234,567", "USD", 123456700, "USD"],
    ["1 234", "USD", 123400, "USD"],
    ["２９.９９", "USD", 2999, "USD"],
    ["$5", "MXN", 500, "MXN"],
    ["$5 CAD", "USD", 500, "CAD"],
    ["CAD $5", "USD", 500, "CAD"],
    ["CAD$5", "USD", 500, "CAD"],
    ["£5", "USD", 500, "GBP"],
    ["¥2,999", "JPY", 2999, "JPY"],
    ["1.250", "KWD", 1250, "KWD"],
  ])("reads the amount %s in a %s shop", (amount, fallback, minor, currency) => {
    expect(parse(table({ amount }), fallback).records[0].total).toEqual({ minor, currency });
  });

  it("settles 1,234 by the file's other amounts, unless they disagree", () => {
    const first = (...others: string[]) => parse(table(...["1,234", ...others].map((amount) => ({ amount }))));
    expect(first("5.00").records[0].total.minor).toBe(123400);
    expect(first("5,00").rejected).toEqual([{ row: 2, reason: expect.stringContaining("more decimals") }]);
    expect(first("5.00", "5,00").rejected).toEqual([{ row: 2, reason: expect.stringContaining("thousands") }]);
  });

  it.each([
    "2026/3/4",
    "20260304",
    "2026-03-04T23:30:00.000Z",
    "2026-03-04 23:30:00 -0800",
    "4 Mar 2026",
    "04-Mar-26",
    "March 4th, 2026 at 1:05 PM",
    "Wed, 04 Mar 2026 10:00:00 GMT",
    "46085",
  ])("reads the date %s as the day that was written", (eta) => {
    expect(parse(table({ eta })).records[0].eta).toBe("2026-03-04");
  });

  it.each([
    ["Canceled", "cancelled"],
    ["IN_TRANSIT", "shipped"],
    ["Shipped.", "shipped"],
    ["Partially Refunded", "partially refunded"],
    ["not shipped", "not shipped"],
    ["constructor", "constructor"],
  ])("reads the status %s as %s", (status, expected) => {
    expect(parse(table({ status })).records[0].status).toBe(expected);
  });

  it.each([
    [{ amount: "1.234" }, /amount "1.234" could have a thousands separator or a decimal mark/],
    [{ amount: "-5" }, /negative/],
    [{ amount: "(5.00)" }, /negative/],
    [{ amount: "5.0051" }, /more decimals than USD/],
    [{ amount: "12.5", currency: "JPY" }, /more decimals than JPY/],
    [{ amount: "1,23,4.00" }, /not an amount/],
    [{ amount: "5 10" }, /not an amount/],
    [{ amount: "about 5" }, /not an amount/],
    [{ amount: "5k" }, /not an amount/],
    [{ amount: "1.2E+05" }, /exponent/],
    [{ amount: "9".repeat(17) }, /digits/],
    [{ amount: "€5", currency: "USD" }, /is in EUR, but the currency is USD/],
    [{ amount: "$5", currency: "EUR" }, /is not in EUR/],
    [{ amount: "" }, /amount is missing/],
    [{ currency: "pesos" }, /currency "pesos"/],
    [{ created_at: "03/04/2026" }, /day or the month first/],
    [{ created_at: "2026-02-30" }, /not a date/],
    [{ created_at: "2026-02-03 25:00" }, /not a date/],
    [{ created_at: "26-03-04" }, /not a date/],
    [{ eta: "3-5 days" }, /eta "3-5 days" is not a date/],
    [{ quantity: "0" }, /quantity/],
    [{ quantity: "1.000" }, /quantity/],
    [{ charge_count: "1.5" }, /charge_count/],
    [{ tracking_url: "javascript:alert(1)" }, /http/],
    [{ tracking_url: "https://ups.com@example.com/" }, /user name/],
    [{ item: "x".repeat(1001) }, /over 1000 characters/],
    [{ status: "3" }, /status "3" is not a word/],
    [{ carrier: "#REF!" }, /spreadsheet error/],
    [{ customer_id: "N/A" }, /needs a customer_id, email or phone/],
    [{ customer_id: "", email: "guest" }, /not an email/],
    [{ customer_id: "", phone: "5.21555E+12" }, /shortened by a spreadsheet/],
    [{ order_id: "" }, /order_id is missing/],
  ])("rejects %j and keeps the next order", (change, reason) => {
    const { records: orders, rejected } = parse(table(change, {}));
    expect(rejected).toEqual([{ row: 2, reason: expect.stringMatching(reason) }]);
    expect(orders.map(({ id }) => id)).toEqual(["2"]);
  });

  it.each(["1,234.50,UPS", "1,234.50,", "12,50,"])("never takes the front of the unquoted amount in %s", (end) => {
    const { records: orders, rejected } = parse(
      `order_id,customer_id,item,status,amount,carrier\n1,ann,Lamp,shipped,${end}`,
    );
    expect([orders, rejected[0].reason]).toEqual([[], expect.stringContaining("more cells than headings")]);
  });
});

describe("the lines of an order", () => {
  it("joins rows that are apart, and accepts a repeated value in another spelling", () => {
    const { records: orders } = parse(
      table({}, {}, { order_id: "#1", item: "Bulb", amount: "$5.00", status: "Dispatched" }),
    );
    expect(orders.map(({ lines }) => lines.map(({ item }) => item))).toEqual([["Lamp", "Bulb"], ["Lamp"]]);
  });

  it("rejects the whole order for one bad line", () => {
    expect(parse(table({}, { order_id: "1", item: "" }, {}))).toMatchObject({
      records: [{ id: "3" }],
      rejected: [{ row: 3, reason: "Order 1 was not imported: item is missing." }],
      rejectedKeys: ["1"],
    });
  });

  it.each([
    ["amount", "5", "7"],
    ["customer_id", "ann", "Ann"],
    ["status", "shipped", "refunded"],
  ])("names both rows and values when %s conflicts", (column, first, second) => {
    const { records: orders, rejected } = parse(table({}, { order_id: "1", [column]: second }));
    expect(orders).toEqual([]);
    expect(rejected[0].reason).toContain(`${column} is "${second}" here but "${first}" in row 2`);
  });

  it("numbers rows as a spreadsheet does, past titles, blank rows and line breaks in cells", () => {
    const file = `Orders\n\n${table({ item: "Two\nlines" }, { amount: "free" })}`;
    expect(parse(file).rejected.map(({ row }) => row)).toEqual([5]);
  });
});

it("reads the helpdesk's demo orders", () => {
  const { records: orders, rejected } = parse(readFileSync("usecases/helpdesk/demo/orders.csv"));
  expect(rejected).toEqual([]);
  expect(orders.filter(({ charge_count }) => charge_count > 1).map(({ id }) => id)).toEqual(["1042"]);
  expect(orders.toSorted((a, b) => b.created_at.localeCompare(a.created_at))[0].id).toBe("5500");
});
