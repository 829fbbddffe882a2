import { detectLanguage } from "../locales/detect.ts";
import { spokenFirst } from "../locales/locale.ts";
import type { Action } from "../tools/ledger.ts";
import { isYes, readInAny } from "./consent/answers.ts";
import type { LoadedUsecase } from "./registry.ts";

/** The language to reply in. An answer to a write's question keeps that question's, since consent is bound to its words. */
export function languageOf(text: string, before: LoadedUsecase, latest: Action | undefined): string {
  if (latest && !latest.passed) {
    const answer = readInAny(text, latest.summary, consentOf(before));
    if (latest.state === "prepared" ? answer !== "other" : isYes(answer) || answer === "no") return latest.language;
  }
  return detectLanguage(text, before.locales, before.locale.language);
}

/** The words for yes and no in each of a use-case's languages, the one that it is speaking first. */
export const consentOf = (usecase: LoadedUsecase) => spokenFirst(usecase).map(({ consent }) => consent);
