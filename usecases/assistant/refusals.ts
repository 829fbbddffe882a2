import type { InferenceReason, MathsReason, WebReason } from "porch";
import { say, type Words } from "./wording.ts";

const REFUSALS: Record<MathsReason | WebReason | InferenceReason, Words> = {
  division_by_zero: {
    en: "That has no answer: division by zero is undefined.",
    es: "Eso no tiene resultado: la división entre cero no está definida.",
  },
  domain: {
    en: "That is undefined: it has no answer among the real numbers.",
    es: "Eso no está definido: no tiene resultado en los números reales.",
  },
  out_of_range: {
    en: "I can't work that out: the numbers get too large or too small.",
    es: "No puedo calcularlo: los números resultan demasiado grandes o demasiado pequeños.",
  },
  too_complex: {
    en: "I can't work that out: the expression is too long or too deeply nested. Could you split it up?",
    es: "No puedo calcularlo: la expresión es demasiado larga o tiene demasiados niveles. ¿Puedes dividirla en partes?",
  },
  syntax: {
    en: "I can't read that expression. Could you check its brackets and operators?",
    es: "No entiendo esa expresión. ¿Puedes revisar los paréntesis y los operadores?",
  },
  bad_url: {
    en: "I can't read that link: it isn't a valid web address.",
    es: "No puedo leer ese enlace: no es una dirección web válida.",
  },
  not_http: {
    en: "I can't open that link: I only read http and https addresses.",
    es: "No puedo abrir ese enlace: solo leo direcciones http y https.",
  },
  credentials: {
    en: "I can't open a link that holds a user name or a password.",
    es: "No puedo abrir un enlace que lleva usuario o contraseña.",
  },
  private_address: {
    en: "I can't open that link: it leads to a private or local address, which I'm not allowed to read.",
    es: "No puedo abrir ese enlace: lleva a una dirección privada o local, que no tengo permitido leer.",
  },
  too_many_redirects: {
    en: "I couldn't read that page: it keeps redirecting.",
    es: "No pude leer esa página: redirige sin parar.",
  },
  not_found: {
    en: "I couldn't read that page: the site says that it doesn't exist. Could you check the link?",
    es: "No pude leer esa página: el sitio dice que no existe. ¿Puedes revisar el enlace?",
  },
  denied: {
    en: "I couldn't read that page: the site turned down my request.",
    es: "No pude leer esa página: el sitio rechazó mi solicitud.",
  },
  not_text: {
    en: "I can't read that link: it's a file, such as an image or a PDF, and I only read web pages and text.",
    es: "No puedo leer ese enlace: es un archivo, como una imagen o un PDF, y solo leo páginas web y texto.",
  },
  no_model: {
    en: "I need a language model for that, and none is available to me right now.",
    es: "Para eso necesito un modelo de lenguaje, y ahora no tengo ninguno disponible.",
  },
};

const FAILED: Words = { en: "That didn't work. Please try again.", es: "Eso no funcionó. Intenta de nuevo." };

/** Why a tool gave no result, for the customer. `otherwise` is for a failure that has no reason of its own. */
export function explain(reason: string | undefined, language: string, otherwise = FAILED): string {
  const [, words = otherwise] = Object.entries(REFUSALS).find(([known]) => known === reason) ?? [];
  return say(language, words);
}
