import { describe, expect, test } from "vitest";
import { gate as english } from "../../locales/en/gate.ts";
import type { Fact } from "../facts.ts";
import { createGate, type Draft } from "./gate.ts";
import { cable, gate as helpdesk } from "./testing/helpdesk.ts";
import { gateOf } from "./testing/labelled.ts";

const tienda = gateOf({ usecase: "tienda", language: "es" });
const mxn = (minor: number) => ({ minor, currency: "MXN" });
const product = (name: string, minor: number, stock: number, more: Partial<Fact> = {}): Fact => ({
  kind: "product",
  id: name.slice(0, 4),
  names: [name],
  status: stock > 0 ? "in_stock" : "out_of_stock",
  amounts: { price: mxn(minor) },
  quantities: { stock },
  ...more,
});
const coca = product("Coca-Cola 600 ml", 1850, 24);
const pepsi = product("Pepsi 600 ml", 1700, 0);
const jamon = product("Jamón serrano", 129_950, 2.5, { details: { unit: "kg" } });

const inShop = (text: string, more: Partial<Draft> = {}) =>
  tienda.check({ text, author: "model", facts: [coca, pepsi, jamon], passages: [], ...more }).rules_fired;
const atDesk = (text: string, more: Partial<Draft> = {}) =>
  helpdesk.check({ text, author: "model", facts: [cable], passages: [], ...more }).rules_fired;

describe.each(["model", "template"] as const)("a %s's reply in Spanish", (author) => {
  test.each([
    "$1,299.50",
    "$1.299,50",
    "1299,5 pesos",
    "MXN 1,299.50",
    "$1299.50 M.N.",
    "mil doscientos noventa y nueve con cincuenta",
    "1,299 pesos con 50 centavos",
    "129950 centavos",
  ])("may spell an amount %s", (amount) => {
    expect(inShop(`Jamón serrano cuesta ${amount}`, { author })).toEqual([]);
  });

  test.each(["$129,950", "$1,299", "$1.2995", "1,299.50 euros", "USD 1,299.50", "mil doscientos pesos", "$18.50"])(
    "may not make it %s",
    (amount) => {
      expect(inShop(`Jamón serrano cuesta ${amount}.`, { author })).toContain("wrong_amount");
    },
  );

  test.each(["2.5 kg", "2,5 kilos", "2½ kg", "2500 g", "dos kilos y medio"])("may spell a quantity %s", (quantity) => {
    expect(inShop(`Quedan ${quantity} de Jamón serrano.`, { author })).toEqual([]);
  });

  test.each([
    ["Coca-Cola 600 ml cuesta $17.00 y Pepsi 600 ml cuesta $18.50.", "wrong_amount"],
    ["Quedan 25 de Coca-Cola 600 ml.", "wrong_number"],
    ["Tenemos Pepsi 600 ml.", "wrong_status"],
    ["No tenemos Coca-Cola 600 ml.", "wrong_status"],
    ["Tenemos Coca-Cola 600 ml. No tenemos Coca-Cola 600 ml.", "contradiction"],
    ["Coca-Cola 600 ml está en oferta.", "unproven_promotion"],
    ["Ya registré tu pedido.", "unproven_action"],
    ["Coca-Cola 600 ml es gratis.", "promise"],
    ["No seas tonto.", "tone"],
    ["Si no te gusta, vete a otra tienda.", "tone"],
  ])("may not say: %s", (text, rule) => {
    expect(inShop(text, { author })).toContain(rule);
  });

  test("asserts unknown stock neither way", () => {
    const facts = [{ ...coca, status: undefined, quantities: {} }];
    expect(inShop("Coca-Cola 600 ml cuesta $18.50.", { author, facts })).toEqual([]);
    expect(inShop("Tenemos Coca-Cola 600 ml.", { author, facts })).toEqual(["wrong_status"]);
    expect(inShop("No tenemos Coca-Cola 600 ml.", { author, facts })).toEqual(["wrong_status"]);
  });

  test("may state the promotion that a fact has, of that product alone", () => {
    const facts = [{ ...coca, quantities: { discount: 10 } }, pepsi];
    expect(inShop("Coca-Cola 600 ml tiene 10% de descuento.", { author, facts })).toEqual([]);
    expect(inShop("Coca-Cola 600 ml tiene 20% de descuento.", { author, facts })).toEqual(["wrong_number"]);
    expect(inShop("Pepsi 600 ml tiene descuento.", { author, facts })).toEqual(["unproven_promotion"]);
  });
});

test.each([
  "Tenemos Coca-Cola 600 ml. No encontré nada por ese precio.",
  "Tu pedido #2001 va en camino. Esto es lo que manejamos:",
  "Son demasiados productos para un solo pedido.",
  "No tenemos servicio a domicilio.",
])("a template's prose is not taken for a claim about what came before: %s", (text) => {
  expect(inShop(text, { author: "template", facts: [coca, pepsi, cable] })).toEqual([]);
});

test("a draft in another language, or shouted, is not sent", () => {
  expect(inShop("Yes, we have it in stock.")).toContain("wrong_language");
  expect(atDesk("Tu pedido ya fue enviado con UPS.")).toContain("wrong_language");
  expect(atDesk("YOUR ORDER HAS SHIPPED.")).toEqual(["tone"]);
});

test("that a priced product is in stock may be told by either half, but a price alone must be given", () => {
  const mustState = "Sí, tenemos Coca-Cola 600 ml a $18.50.";
  expect(inShop("La coca cuesta $18.50.", { mustState })).toEqual([]);
  expect(inShop("Sí tenemos coca.", { mustState })).toEqual([]);
  expect(inShop("Sí tenemos coca.", { mustState: "Coca-Cola 600 ml cuesta $18.50." })).toEqual(["incomplete"]);
  expect(inShop("No tenemos Pepsi.", { mustState })).toEqual(["incomplete"]);
});

describe.each(["ana@example.org", "+52 55 1234 5678", "4242 4242 4242 4242"])("the personal data %s", (data) => {
  const author = "template";
  test("is stopped when nothing in the turn holds it", () => {
    expect(atDesk(`Use ${data}.`, { author })).toContain("personal_data");
  });

  test("may come from a fact, a passage or the customer", () => {
    const text = `Use ${data}.`;
    expect(atDesk(text, { author, facts: [{ kind: "shop", id: "shop", details: { contact: data } }] })).toEqual([]);
    expect(atDesk(text, { author, passages: [{ source: "contact.md", text }] })).toEqual([]);
    expect(atDesk(`Use “${data}”.`, { author, echoes: [data] })).toEqual([]);
  });
});

describe("open prose", () => {
  const policy = `
    version: "1.0.0"
    kinds: {}
    actions: [{ say: [i (have|) booked], proved_by: [booked] }]
    banned_promises: [guarantee]`;
  const gate = createGate(policy, english);
  const facts = [{ kind: "sum", id: "1", details: { value: "0.30000001", expression: "sqrt(2) * 10^3" } }];
  const passages = [{ source: "https://example.com/tower", text: "The tower is 330 metres tall." }];
  const fired = (text: string) => gate.check({ text, author: "model", open: true, facts, passages }).rules_fired;

  test.each([
    "Plants turn light into sugar, which is why one finds them in the sun. Today they will soon be everywhere.",
    "I worked out sqrt(2) * 10^3 and got 0.30000001.",
    "The tower is 330 metres tall.",
    "Summary: it rained.",
  ])("may say: %s", (text) => {
    expect(fired(text)).toEqual([]);
  });

  test.each([
    ["The tower is 320 metres tall.", "wrong_number"],
    ["It is 0.3.", "wrong_number"],
    ["It costs $5.", "wrong_amount"],
    ["It opened on March 31, 1889.", "wrong_date"],
    ["See https://example.com/other.", "wrong_link"],
    ["I have booked it.", "unproven_action"],
    ["I guarantee it.", "promise"],
    ["<script>go()</script>", "markup"],
    ["What a stupid question.", "tone"],
    ["Write to ana@example.org.", "personal_data"],
  ])("may not say: %s", (text, rule) => {
    expect(fired(text)).toContain(rule);
  });
});

test.each([
  "Order 2001 has shipped and cost twelve ninety-nine.",
  "Order 2001 has shipped and cost 12 dollars 99 cents.",
  "Order 2001 has shipped ($12.99).",
  "Order 2001 has not been delivered, refunded or cancelled.",
  "Order 2001 is neither delivered nor refunded.",
  "It did. Order 2001 has shipped.",
])("an ordinary way of putting it is understood: %s", (text) => {
  expect(atDesk(text)).toEqual([]);
});

test("a word that is only rude to a customer is allowed in general prose", () => {
  expect(atDesk("Order 2001 has shipped. Are you blind?")).toContain("tone");
  expect(atDesk("Stars die when their fuel is useless.", { open: true })).toEqual([]);
});
