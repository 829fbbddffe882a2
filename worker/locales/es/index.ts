import { english } from "../en/index.ts";
import type { Locale } from "../locale.ts";
import { gate } from "./gate.ts";
import { probes } from "./probes.ts";

/** Spanish, with Mexican spellings of amounts and dates. */
export const spanish: Locale = { ...english, language: "es", tag: "es-MX", gate, probes };
