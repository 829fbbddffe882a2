import { inLanguage } from "porch";
import { en } from "./en.ts";
import { es } from "./es.ts";
import type { Wording } from "./wording.ts";

/** The wording for a request, or for a tool's ports. */
export const wordingFor = ({ language }: { language: string }): Wording => inLanguage(language, { en, es });
