import { findPersonalData, type PersonalKind } from "../personal-data.ts";
import type { Draft } from "./gate.ts";

const CONTACTS: PersonalKind[] = ["email", "phone", "card", "account"];

/** The spelling that ignores how a number is grouped, and the case of an address. */
const bare = (text: string) => text.toLowerCase().replace(/[\s().+-]/g, "");

/** Whether a reply holds an email address, or a phone, card or account number, that nothing in this turn gave it. */
export function hasStrangersData({ text, facts, passages, echoes }: Draft): boolean {
  const found = findPersonalData(text).filter(({ kind }) => CONTACTS.includes(kind));
  if (found.length === 0) return false;
  const given = bare(JSON.stringify([facts, passages, echoes]));
  return found.some(({ start, end }) => !given.includes(bare(text.slice(start, end))));
}
