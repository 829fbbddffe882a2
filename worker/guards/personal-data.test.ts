import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createMask, findPersonalData, maskCards, maskPersonalData } from "./personal-data.ts";

test.each([
  ["my card 4111 1111 1111 1111 was charged twice", "my card [card] was charged twice"],
  ["5555-5555-5555-4444", "[card]"],
  ["amex 3782 822463 10005.", "amex [card]."],
  ["４１１１１１１１１１１１１１１１", "[card]"],
  ["4111\u00a01111\u00a01111\u00a01111", "[card]"],
  ["order 1042 4242424242424242", "order 1042 [card]"],
  ["4242 4242 4242 4242 12/27 123", "[card] [expiry] [cvv]"],
  ["4242424242424242 123 12/27", "[card] [cvv] [expiry]"],
  ["4242.4242.4242.4242, exp 03/2028, cvv: 9876, order 1042", "[card], exp [expiry], cvv: [cvv], order 1042"],
  ["mi tarjeta es 4152 3131 0000 1111 vence 08/27", "mi tarjeta es [card] vence [expiry]"],
  ["the security code is 123", "the security code is [cvv]"],
  ["4242424242424242, order 1042, ana@example.com", "[card], order 1042, ana@example.com"],
])("masks the card in %j", (text, masked) => expect(maskCards(text)).toBe(masked));

test.each([
  ["write to ana.lopez+shop@mail.example.mx.", "write to [email]."],
  ["+52 1 55 1234 5678 or (415) 555-2671 or 415.555.2671", "[phone] or [phone] or [phone]"],
  ["soy el 5512345678, márcame al 123 4567", "soy el [phone], márcame al [phone]"],
  ["order 1042 +14155552671", "order 1042 [phone]"],
  ["GB82 WEST 1234 5698 7654 32 and DE89370400440532013000", "[account] and [account]"],
  ["deposita a 032180000118359719", "deposita a [account]"],
  ["078-05-1120, GODE561231HDFRRN09, GODE561231GR8", "[id], [id], [id]"],
  ["send it to 221B Baker Street, Apt 4 please", "send it to [address] please"],
  ["I live at 12 Oak Drive, Springfield, IL 62704", "I live at [address]"],
  ["es en calle 5 de mayo #23 int 4, col. Centro", "es en [address]"],
  ["mándalo a Hidalgo 45 por favor", "mándalo a [address] por favor"],
  ["Hi, my name is Jane Doe and I need help", "Hi, my name is [name] and I need help"],
  ["me llamo juan pérez y quiero dos cocas", "me llamo [name] y quiero dos cocas"],
])("masks %j", (text, masked) => expect(maskPersonalData(text)).toBe(masked));

test.each(
  `where is order #1042, 2001 or 3050?|order 5512345678|my order number is 370795561790|112-1234567-1234567|$1,299.00 on 2026-03-14 10:30|
  14.03.2026|tracking 9400 1118 9922 3197 4284 90|1Z999AA10123456784|guía 5512345678|1,234,567 * 89|123456789 + 987654321|
  123456789+987654321|9876543210 - 2345678901|2345678901 times 3|4111111111111111 * 2|0.4111111111111111|sqrt(9876543210)|
  4 111 111 111 111 111|1234 5678 9012 3456|https://track.example/p/5512345678|2 hard drive cases|my name is wrong on the label|
  I am Very upset|soy cliente|mándalo a las 5|2 cocas de 600 y 3 de 355|it is 3 days on the road`.split(/\|\s*/),
)("leaves %j", (text) => expect(findPersonalData(text)).toEqual([]));

test("no card survives, however it is spaced and whatever is around it", async () => {
  const withCheckDigit = (body: string) => {
    const doubled = [...body].reverse().map((digit, at) => Number(digit) * (2 - (at % 2)));
    return body + ((10 - (doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10)) % 10);
  };
  const card = fc.stringMatching(/^(4\d|5[1-5])\d{13}$/).map(withCheckDigit);
  const around = fc.constantFrom("", "order 1042 ", "pay with:", " 12/27", " 2001", "\n", ". Thanks");
  const spacing = fc.tuple(fc.constantFrom(1, 2, 4, 8), fc.constantFrom("", " ", "-", " - ", "  ", "\n", "–"));
  await fc.assert(
    fc.property(card, spacing, around, around, (digits, [size, gap], before, after) => {
      const written = digits.match(new RegExp(`.{${size}}`, "g"))?.join(gap);
      const masked = maskCards(`${before} ${written} ${after}`);
      expect(masked.replace(/\D/g, "").length).toBeLessThanOrEqual((before + after).replace(/\D/g, "").length);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a mask gives a value one placeholder, hides a name where it comes again, and keeps JSON whole", () => {
  const mask = createMask();
  const json = JSON.stringify({ text: 'My name is Ana Ruiz.\nana@example.com "5512345678" [email_2]' });
  expect(JSON.parse(mask.hide(json)).text).toBe('My name is [name_1].\n[email_2] "[phone_3]" [id_4]');
  expect(mask.reveal(mask.hide(json))).toBe(json);
  expect(mask.hide("Ana, ana@example.com")).toBe("[name_5], [email_2]");
  expect(mask.reveal(mask.hide("4111111111111111 [phone_9]"))).toBe("[card] [phone_9]");
});

test("a value that is known needs no introduction, whatever characters it holds", () => {
  const known = [
    { kind: "name", value: "Dana Ruiz" },
    { kind: "address", value: 'Casa Azul (2+2) "La Loma"' },
  ];
  const mask = createMask(known);
  const json = JSON.stringify(`Ruiz is at ${known[1].value}, near Danang.`);
  const hidden = mask.hide(json);
  expect(hidden).not.toMatch(/Ruiz|Azul|Loma/);
  expect(hidden).toContain("Danang");
  expect(mask.reveal(hidden)).toBe(json);
});
