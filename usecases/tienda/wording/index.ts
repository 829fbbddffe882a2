import { inLanguage } from "porch";
import { en } from "./en.ts";
import { es } from "./es.ts";

export const wordingIn = (language: string) => inLanguage(language, { es, en });
