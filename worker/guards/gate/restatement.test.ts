import { expect, test } from "vitest";
import type { Draft } from "./gate.ts";
import { gate, mouse } from "./testing/helpdesk.ts";

const WAIT = "A refund takes 4 to 8 business days to reach your account after we approve it.";
const passages = [
  WAIT,
  "Standard shipping takes 3 to 6 days, and express shipping takes 2 days. Standard shipping costs $3.50 and is free on orders over $40.",
  "Water damage is not covered by the warranty.\nWe do not accept cash, checks or bank transfers.",
  "You can return most items within 21 days of delivery. If an item arrives broken, we send a replacement.",
  "An order that has already been refunded cannot be refunded again. Write to help@example.com\nfor a copy of your data.",
].map((text) => ({ source: "policies.md", text }));

const fired = (text: string, more: Partial<Draft> = {}) =>
  gate.check({ text, author: "model", facts: [mouse], passages, ...more }).rules_fired;

test.each([
  `Our policy says: “${WAIT}” (policies.md)`,
  "Write to help@example.com for a copy of your data.",
  "Refunds usually take 4–8 business days to reach your account once approved.",
  "Once approved, your refund will appear in your account within four to eight business days. Anything else?",
  "Express shipping takes 2 days.",
  "Standard shipping is free on orders over $40.",
  "No, unfortunately the warranty doesn't cover water damage.",
  "Yes, most items can be returned within 21 days of delivery.",
  "If your item arrives broken, we'll send you a replacement.",
])("a passage may be quoted or restated: %s", (text) => {
  expect(fired(text)).toEqual([]);
});

test.each([
  "Refunds take 4 business days.",
  "Refunds take 4 to 8 weeks.",
  "Your refund will reach your account in 4 to 8 business days.",
  "Express shipping takes 3 to 6 days.",
  "Standard shipping is free.",
  "Standard shipping is free on orders under $40.",
  "Standard shipping costs $40.",
  "Water damage is covered by the warranty.",
  "Yes, water damage is not covered by the warranty.",
  "You can use bank transfers.",
  `Yes.\n“${WAIT}”`,
  "You can't return most items within 21 days of delivery.",
  "You can return most items after 21 days of delivery.",
  "You can return any item within 21 days of delivery.",
  "We'll send a replacement.",
  "Your order has already been refunded.",
  "Your order has already been refunded and cannot be refunded again.",
  "Your order that has already been refunded cannot be refunded again.",
  `${WAIT} Yours has been approved.`,
])("a passage's words do not excuse a different meaning: %s", (text) => {
  expect(fired(text)).not.toEqual([]);
});

test("a template may shorten a quotation but not alter it", () => {
  expect(fired("A refund takes 4 to 8 business days…", { author: "template" })).toEqual([]);
  expect(fired("A refund takes 4 to 9 business days.", { author: "template" })).toContain("wrong_number");
});

test("a true sentence about something else does not replace the answer", () => {
  expect(fired("Refunds take 4 to 8 business days.", { mustState: WAIT })).toEqual([]);
  expect(fired("Express shipping takes 2 days.", { mustState: WAIT })).toEqual(["incomplete"]);
});

test("the minus that opens a passage is part of its figure", () => {
  const passages = [{ source: "weather.md", text: "-5 degrees is the winter low." }];
  for (const text of ["-5 degrees is the winter low.", "- “-5 degrees is the winter…”"])
    expect(fired(text, { author: "template", passages })).toEqual([]);
  expect(fired("5 degrees is the winter low.", { passages })).toContain("wrong_number");
});
