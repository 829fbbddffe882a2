import type { PersonalLanguage } from "../../guards/personal/language.ts";

const PROPER = String.raw`\p{Lu}\p{Ll}{1,24}`;
const FULL_NAME = `${PROPER}(?: (?:de |del |de la )?${PROPER}){0,3}`;
const NOT_A_NAME = String.raw`(?!(?:y|e|el|la|un|una|mi|me|de|del|que|para|por|con|en|no|pero|quiero|quisiera|necesito|tienen|vivo|soy|ayer|hoy|incorrecto)(?!\p{L}))`;
const STREET = String.raw`calle|avenida|avda\.?|av\.?|calzada|calz\.?|boulevard|bulevar|blvd\.?|privada|priv\.|cerrada|callej[oó]n|andador|prolongaci[oó]n|carretera|paseo|circuito|retorno`;
const STREET_NAME = String.raw`(?:\d{1,2} (?=de |norte|sur|oriente|poniente))?(?:(?!(?:y|a|en|con|para|por|son|que)\b)\p{L}{1,20}\.?,? ){1,5}`;
const HOUSE = String.raw`(?:# ?|n[oº°]\.? ?|n[uú]m(?:ero|\.)? )?\d{1,5}(?:-?[a-z])?(?![\p{L}\d])`;
const INSIDE = String.raw`(?:,? (?:int(?:erior)?|depto|dpto|departamento)\.? ?\w{1,4}\b)?`;
const DISTRICT = String.raw`(?:,? (?:col(?:onia|\.)?|fracc(?:ionamiento|\.)?) \p{L}{1,20}(?: (?!y\b|por|para|a\b)\p{L}{1,20}){0,2})?(?:,? c\.? ?p\.? ?\d{5})?`;
const LIVES_AT = String.raw`vivo en|(?:direcci[oó]n|domicilio)(?: es(?: en)?|:)|(?:m[aá]nd|env[ií]|ll[eé]v|tr[aá][ei]g?)[aeáé]\p{L}{0,7} a`;

export const personal: PersonalLanguage = {
  card: "tarjeta|tdc|tdd|d[eé]bito|cr[eé]dito",
  cvv: "c[oó]digo de seguridad|nip|(?:c[oó]digo|n[uú]meros|d[ií]gitos) de atr[aá]s",
  expiry: "vence|vencimiento|venc|vigencia|expira|caduca|caducidad|fecha",
  phone: "tel[eé]fono|cel|celular|m[oó]vil|whats|wasap|(?:ll[aá]m|m[aá]rc|m[aá]rqu)[ae]n?me|mi n[uú]mero",
  account: "clabe|cuenta bancaria|n[uú]mero de cuenta",
  nationalId: "nss|seguro social|pasaporte|dni|c[eé]dula",
  impersonal: `pedidos?|orden|gu[ií]a|rastreo|paquete|folio|factura|referencia|c[oó]digo de barras|
    m[aá]s|menos|entre|(?:ra[ií]z|cuadrada|ciento|mitad) de|multiplica|suma|resta`,
  reckoned: "m[aá]s|menos|por \\d+|entre|al cuadrado|por ciento|pesos|d[oó]lares",
  linking: "es|n[uú]mero|n[uú]m|al|el|en|de|y|con|interbancaria",
  addresses: [
    new RegExp(String.raw`(?<!\p{L})(?:${STREET}) (?:${STREET_NAME}|\d{1,3} )${HOUSE}${INSIDE}${DISTRICT}`, "giu"),
    new RegExp(
      String.raw`(?<=(?:${LIVES_AT}) )(?!las? \d|(?:mi|la) casa)${STREET_NAME}${HOUSE}${INSIDE}${DISTRICT}`,
      "giu",
    ),
    new RegExp(String.raw`(?<!\p{L})\p{L}{3,20} ${HOUSE}${INSIDE}(?=,? (?:col|colonia|fracc)\b)${DISTRICT}`, "giu"),
  ],
  names: [
    new RegExp(
      String.raw`(?<=\b(?:me llamo|mi nombre(?: completo)? es|a nombre de) )${NOT_A_NAME}\p{L}{2,24}(?: ${NOT_A_NAME}\p{L}{2,24}){0,2}`,
      "giu",
    ),
    new RegExp(
      String.raw`(?<=\b(?:[Mm]e llamo|[Mm]i nombre(?: completo)? es|[Ss]oy|[Hh]abla|Sra?\.|[Dd]oña|[Aa]tentamente,?) )${FULL_NAME}`,
      "gu",
    ),
  ],
};
