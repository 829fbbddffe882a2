import * as fc from "fast-check";
import { expect, test } from "vitest";
import { showDate, showMoney } from "../../text/format.ts";
import type { Fact } from "../facts.ts";
import { ANSWERS } from "./testing/answers.ts";
import { cable, everything, gate } from "./testing/helpdesk.ts";
import { REPLIES } from "./testing/replies.ts";

const SEEDED = { seed: 3, numRuns: 80 };
const authors = fc.constantFrom("model", "template");
const money = fc.record({
  minor: fc.integer({ min: 0, max: 99_999_999 }),
  currency: fc.constantFrom(...Intl.supportedValuesOf("currency")),
});
const dates = fc
  .integer({ min: 18_000, max: 25_000 })
  .map((day) => new Date(day * 86_400_000).toISOString().slice(0, 10));
const ids = fc.oneof(fc.stringMatching(/^[0-9]{1,6}$/), fc.stringMatching(/^[A-Z]{1,3}[-_/.]?[0-9A-Z]{1,6}$/));
const awkward = [
  "Refund",
  "Not",
  "Shipped",
  "2",
  "3 x",
  "$25",
  "Mr.",
  "Pro,",
  "and",
  "(Red)",
  "May 4",
  "Tomorrow",
  "Men's",
  "5%",
];
const shopText = fc
  .array(fc.oneof(fc.constantFrom(...awkward), fc.stringMatching(/^[A-Za-z0-9é日&+/#*_-]{1,8}$/)), { maxLength: 3 })
  .chain((words) => fc.stringMatching(/^[A-Z][a-z]{2,7}$/).map((last) => [...words, last].join(" ")));
const orders = fc.record({
  id: ids,
  names: fc.uniqueArray(shopText, { minLength: 1, maxLength: 3 }),
  status: fc.oneof(
    fc.constantFrom("processing", "shipped", "delivered", "delayed", "refunded", "cancelled", "pending", "open"),
    shopText,
  ),
  total: money,
  count: fc.integer({ min: 2, max: 30 }),
  expected: dates,
  carrier: shopText,
  tracking: fc.webUrl({ withQueryParameters: true }),
});
type Order = typeof orders extends fc.Arbitrary<infer T> ? T : never;

const factOf = ({ id, names, status, total, count, expected, carrier, tracking }: Order): Fact => ({
  kind: "order",
  id,
  names,
  status,
  amounts: { total },
  quantities: Object.fromEntries([["charges", count], ...names.map((name) => [name, count])]),
  dates: { expected },
  links: { tracking },
  details: { carrier },
});
const items = ({ names, count }: Order) => names.map((name) => `${count} × ${name}`).join(" and ");
const fired = (text: string, facts: Fact[], author: "model" | "template" = "template") =>
  gate.check({ text, author, facts, passages: [] }).rules_fired;

test("a template passes whatever the shop's data looks like", async () => {
  const property = fc.property(orders, (order) => {
    const title = `Order #${order.id} (${items(order)})`;
    const shipped = { ...factOf(order), status: "shipped" };
    expect(fired(`${title} has the status “${order.status}”.`, [factOf(order)])).toEqual([]);
    expect(
      fired(`${title} has shipped with ${order.carrier}. You can track it at ${order.tracking}`, [shipped]),
    ).toEqual([]);
    expect(fired(`${title} came to ${showMoney(order.total, "en-US")}.`, [shipped])).toEqual([]);
    expect(fired(`${title} was charged ${order.count} times.`, [shipped])).toEqual([]);
    expect(fired(`It is expected on ${showDate(order.expected, "en-US")}.`, [shipped])).toEqual([]);
  });
  await fc.assert(property, SEEDED);
});

test("a list passes when orders share items, and ids look like quantities", async () => {
  const line = (order: Order) => `• #${order.id}: ${items(order)}, ${showMoney(order.total, "en-US")}, ${order.status}`;
  const lists = fc.uniqueArray(orders, { minLength: 2, maxLength: 5, selector: (order) => order.id });
  const property = fc.property(lists, fc.boolean(), (list, alike) => {
    const shown = alike
      ? list.map((order, at) => ({ ...order, id: `${at + 1}`, names: ["Desk Mat"], count: 2 }))
      : list;
    const account = { kind: "account", id: "account", quantities: { orders: shown.length } };
    expect(
      fired(`You have ${shown.length} orders:\n${shown.map(line).join("\n")}`, [account, ...shown.map(factOf)]),
    ).toEqual([]);
  });
  await fc.assert(property, SEEDED);
});

test("a changed value is rejected, even when it is true of another order", async () => {
  const says = [
    (order: Order) => `came to ${showMoney(order.total, "en-US")}`,
    (order: Order) => `is expected on ${showDate(order.expected, "en-US")}`,
    (order: Order) => `was charged ${order.count} times`,
    (order: Order) => `has the tracking link ${order.tracking}`,
  ];
  const property = fc.property(orders, orders, fc.constantFrom(...says), authors, (one, other, say, author) => {
    fc.pre(one.id !== other.id && say(one) !== say(other));
    expect(fired(`Order #${one.id} ${say(other)}`, [factOf(one), factOf(other)], author)).not.toEqual([]);
  });
  await fc.assert(property, SEEDED);
});

test("a changed digit in an honest reply is rejected", async () => {
  const honest = [...REPLIES, ...ANSWERS].flatMap(({ facts, honest }) => honest.map((text) => ({ facts, text })));
  const digits = honest.flatMap((reply) =>
    [...reply.text.matchAll(/(?<!\n)\d/g)].map(({ index }) => ({ ...reply, index })),
  );
  const property = fc.property(
    fc.constantFrom(...digits),
    fc.integer({ min: 1, max: 9 }),
    ({ facts, text, index }, step) => {
      const changed = text.slice(0, index) + ((Number(text[index]) + step) % 10) + text.slice(index + 1);
      expect(fired(changed, facts, "model"), changed).not.toEqual([]);
    },
  );
  await fc.assert(property, SEEDED);
});

test("no text makes the gate throw", async () => {
  const words = [...REPLIES.flatMap(({ lies }) => lies.join(" ").split(" ")), "constructor", "__proto__", "toString"];
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(fc.constantFrom(...words)).map((some) => some.join(" ")),
  );
  const property = fc.property(texts, texts, authors, (text, other, author) => {
    const passages = [{ source: other, text: other }];
    const facts = [...everything, { ...cable, kind: other, id: other, names: [other], status: other }];
    const verdict = gate.check({ text, author, facts, passages, mustState: other });
    expect(verdict.approved).toBe(verdict.rules_fired.length === 0);
  });
  await fc.assert(property, SEEDED);
});

test.each(["order 2001 ", "#2001, ", "$12.99 ", "shipped ", "USB-C Cable "])(
  "work grows linearly on a run of %j",
  (unit) => {
    const reads = (repeats: number) => {
      let count = 0;
      const watched = new Proxy(cable, {
        get: (target, key) => {
          count++;
          return Reflect.get(target, key);
        },
      });
      fired(unit.repeat(repeats), [watched]);
      return count;
    };
    expect(reads(1000)).toBeLessThanOrEqual(reads(100) * 11);
  },
);
