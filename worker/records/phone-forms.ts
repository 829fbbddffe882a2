import { phoneKey } from "./keys.ts";

/** Mobiles that have two international forms. WhatsApp's ids use either, whichever the shop wrote down. */
const OTHER_FORMS: [RegExp, string][] = [
  [/^521(\d{10})$/, "52$1"],
  [/^52(\d{10})$/, "521$1"],
  [/^549(\d{10})$/, "54$1"],
  [/^54(\d{10})$/, "549$1"],
  // Brazil put a ninth digit before its mobiles, which began with 6 to 9. A landline begins with 2 to 5.
  [/^55(\d\d)9([6-9]\d{7})$/, "55$1$2"],
  [/^(55\d\d)(?=[6-9]\d{7}$)/, "$&9"],
];

/**
 * The digits of each form of a number that is written with its country code, and none for any other text. Two numbers
 * are the same only if one is among the other's forms: shared last digits prove nothing.
 */
export function phoneForms(international: string): string[] {
  const digits = /^\+?([1-9]\d{6,14})$/.exec(phoneKey(international) ?? "")?.[1];
  if (!digits) return [];
  const other = OTHER_FORMS.find(([pattern]) => pattern.test(digits));
  return other ? [digits, digits.replace(...other)] : [digits];
}
