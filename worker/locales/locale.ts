import type { ConsentLanguage } from "../agent/consent/answers.ts";
import type { ClauseLanguage } from "../agent/routing/clauses.ts";
import type { GateLanguage } from "../guards/gate/language.ts";
import type { InjectionPatterns } from "../guards/input-guard.ts";
import type { SearchLanguage } from "../knowledge/language.ts";
import type { ProbeLanguage } from "../models/probes.ts";

/** What the core itself has to say. */
export type Phrase =
  | "yes"
  | "no"
  | "blocked"
  | "offerPerson"
  | "mentionPerson"
  | "oneAtATime"
  | "okay"
  | "declined"
  | "withdrawn"
  | "expired"
  | "alreadyDone"
  | "nothingWaiting"
  | "askAgain"
  | "askAfresh"
  | "changed"
  | "done"
  | "toolDown"
  | "unknownOutcome"
  | "fallback";

/** Everything that the core knows of one language. */
export interface Locale {
  /** A BCP 47 tag. */
  tag: string;
  phrases: Record<Phrase, string>;
  consent: ConsentLanguage;
  clauses: ClauseLanguage;
  injection: InjectionPatterns;
  gate: GateLanguage;
  search: SearchLanguage;
  probes: ProbeLanguage;
}
