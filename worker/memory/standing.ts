import type { Guess } from "../agent/routing/classifier.ts";
import { SURE } from "../agent/routing/routes.ts";
import type { Services } from "../agent/services.ts";
import { isSmallTalk } from "./recollection.ts";

/** No use-case has examples of a customer's life, so the router is often sure of such words, but seldom this sure. */
const FIRM = 0.9;
/** Losing a write or a complaint costs more than losing a note, so these stand on less. */
const WEIGHTY = 0.5;

/** What the router makes of some words. */
export interface Standing {
  /** A sure request, a likely one, or none. */
  as: "request" | "likely" | "none";
  /** The router has hardly a doubt, be it of a request or of small talk. */
  isFirm: boolean;
  /** They may well ask for a write or a person, or complain. */
  isWeighty: boolean;
}

export const UNDOUBTED: Standing = { as: "request", isFirm: true, isWeighty: true };

export function standingOf(best: Omit<Guess, "topic"> | undefined, usecase: Services["usecase"]): Standing {
  if (!best || best.intent === usecase.roles.unclear) return { as: "none", isFirm: false, isWeighty: false };
  const { intent, confidence } = best;
  const isFirm = confidence >= FIRM;
  if (isSmallTalk(intent, usecase)) return { as: "none", isFirm, isWeighty: false };
  const isWeighty = confidence >= WEIGHTY && (usecase.mayWrite(intent) || usecase.intent(intent).risk !== "low");
  return { as: confidence >= SURE ? "request" : "likely", isFirm, isWeighty };
}
