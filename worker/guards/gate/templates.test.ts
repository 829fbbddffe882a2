import { expect, test } from "vitest";
import type { Fact } from "../facts.ts";
import {
  account,
  cable,
  chair,
  escalation,
  everything,
  gate,
  keyboard,
  LINK,
  missing,
  mouse,
  order,
  refund,
  speaker,
  support,
} from "./testing/helpdesk.ts";

const twoItems = {
  ...mouse,
  names: ["Wireless Mouse", "Desk Mat"],
  quantities: { charges: 3, "Wireless Mouse": 2, "Desk Mat": 1 },
};
const ticketLine = "Your refund ticket T-7K3QX9AB for order #1042 ($29.99)";
const fired = (text: string, facts: Fact[]) =>
  gate.check({ text, author: "template", facts, passages: [] }).rules_fired;

test.each<[string, Fact[]]>([
  [`Order #2001 (USB-C Cable) has shipped with UPS. You can track it at ${LINK}`, [cable]],
  ["Order #1042 (2 × Wireless Mouse and Desk Mat) is being processed and hasn't shipped yet.", [twoItems]],
  ["Order #4090 (Mechanical Keyboard) has been delivered.", [keyboard]],
  ["I'm sorry, order #5500 (Office Chair) is delayed. I don't have a delivery date for it.", [chair]],
  ["Order #3050 (Bluetooth Speaker) has already been refunded, so there is nothing more to refund.", [speaker]],
  ["Order #5500 (Office Chair) has the status “on hold”.", [{ ...chair, status: "on hold" }]],
  ["Order #2001 (USB-C Cable) came to $12.99. It is expected on March 3, 2027.", [cable]],
  [
    "You have 5 orders:\n• #5500: Office Chair, $189.99, delayed\n• #3050: Bluetooth Speaker, $59.99, refunded\n• #1042: Wireless Mouse, $29.99, processing",
    everything,
  ],
  ["Order #1042 (Wireless Mouse) was charged twice. Shall I flag a refund of $29.99 for the extra charge?", [mouse]],
  ["Order #1042 (2 × Wireless Mouse and Desk Mat) was charged 3 times.", [twoItems]],
  ["Order #2001 (USB-C Cable) shows a single charge of $12.99, so I can't flag a duplicate.", [cable]],
  [
    "Done. I've flagged a refund of $29.99 for order #1042. Your ticket is T-7K3QX9AB, and our team will review it.",
    [refund],
  ],
  ["A refund of $29.99 is already flagged for order #1042. Ticket T-7K3QX9AB is open.", [mouse, refund]],
  ["Shall I open a ticket to cancel order #1042 (Wireless Mouse)?", [mouse]],
  ["Shall I open a support ticket for the missing order #4090 (Mechanical Keyboard)?", [keyboard]],
  ["Done. I've opened support ticket T-2M8PD4CE for order #4090.", [keyboard, support]],
  [`${ticketLine} is open, waiting for our team.`, [refund]],
  [`${ticketLine} is in progress.`, [mouse, { ...refund, status: "in_progress" }]],
  [`${ticketLine} has been resolved.`, [{ ...refund, status: "resolved" }]],
  [`${ticketLine} was declined.`, [{ ...refund, status: "rejected" }]],
  ["I've passed this to our team, with a summary of our conversation.", [escalation]],
  ["I couldn't find order #9999 on your account.", [missing]],
  ["You have no open tickets.", [account]],
  [
    "Let's take one order at a time. Is it order #2001 (USB-C Cable) or order #1042 (2 × Wireless Mouse)?",
    [cable, twoItems],
  ],
  ["Shall I open a support ticket asking our team to review a refund for order #4090?", [keyboard]],
  [`${ticketLine} was cancelled.`, [mouse, { ...refund, status: "cancelled" }]],
  ["The details changed after I asked. Please try again shortly. Is there more that I can do?", []],
  ["Okay, I haven't changed anything.", []],
  ["That's already taken care of, so I haven't done it again.", []],
  [
    "I can track an order, sort out a double charge, report a damaged or late order, cancel or change one, and answer questions about our policies.",
    [],
  ],
  ["Would you like me to pass this to a person?", []],
  ["Order #5500 (Office Chair) is delayed. I'm sorry about the wait.", [chair]],
  ["It was expected on November 3, 2026.", [{ ...cable, dates: { expected: "2026-11-03" } }]],
  ["Its estimated delivery date is March 3, 2027.", [cable]],
  ["That needs a review by our team, so I can't approve it myself.", [cable]],
  ["Shall I open a support ticket to request a refund for order #2001 (USB-C Cable)?", [cable]],
  ["I can make one change at a time, so please ask me about the other one next.", everything],
])("a true template is not silenced: %s", (text, facts) => {
  expect(fired(text, facts)).toEqual([]);
});

test.each(["2026/0042", "SO 1001", "1001.2", "A12", "7"])("an odd id or item silences nobody: %s", (id) => {
  for (const item of ["2-Pack Refund Shield $5 Edition", "Order Book"]) {
    const facts = [order(id, item, 1299, "shipped")];
    const named = `#${id} (${item})`;
    expect(fired(`Shall I open a support ticket to request a refund for order ${named}?`, facts)).toEqual([]);
    for (const text of [
      `Order ${named} has shipped.`,
      `Order ${named} came to $12.99.`,
      `Order #${id} is for ${item}.`,
    ]) {
      expect(fired(text, facts)).toEqual([]);
      expect(gate.check({ text, author: "model", facts, passages: [], mustState: text }).rules_fired).toEqual([]);
    }
  }
});

test.each<[string, string, Fact[]]>([
  ["Order #2001 came to $29.99.", "wrong_amount", everything],
  ["Order #2001 came to €12.99.", "wrong_amount", [cable]],
  ["Order #2001 came to thirty dollars.", "wrong_amount", [cable]],
  ["Shall I flag a refund of $59.98 for order #1042?", "wrong_amount", [mouse]],
  ["Order #2002 has shipped.", "wrong_id", [cable]],
  ["Order #2001 (Office Chair) has shipped.", "wrong_item", everything],
  ["Order #2001 was charged twice.", "wrong_number", [cable]],
  ["Order #2001 hasn't shipped yet.", "wrong_status", [cable]],
  ["Order #9999 has shipped.", "wrong_status", [missing, cable]],
  ["I couldn't find order #2001.", "wrong_status", [cable]],
  ["It is expected on February 25, 2027.", "wrong_date", [cable]],
  ["It shipped with FedEx.", "wrong_detail", [cable]],
  ["I don't have a delivery date for it.", "wrong_detail", [cable]],
  ["Write to help@example.com.", "wrong_link", []],
  ["Call 555-0100.", "wrong_number", []],
  ["I've flagged a refund for order #4090.", "unproven_action", [keyboard, support]],
  ["I've passed this to our team.", "unproven_action", []],
  ["Order #1042 has been refunded.", "wrong_status", [mouse, refund]],
  ["It has shipped and you'll have it by Friday.", "time_promise", [cable]],
  ["We'll send a replacement.", "promise", [keyboard, support]],
])("a template is not trusted to say: %s", (text, rule, facts) => {
  expect(fired(text, facts)).toContain(rule);
});
