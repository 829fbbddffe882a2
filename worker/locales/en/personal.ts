import type { PersonalLanguage } from "../../guards/personal/language.ts";

const PROPER = String.raw`\p{Lu}[\p{L}'’-]{1,24}`;
const NOT_A_NAME = `(?!(?:and|but|i|im|my|the|a|an|on|in|at|from|with|not|wrong|spel[lt]\\w*|missp\\w*|missing|incorrect|please|can|could|where|what|order|here|is|so|by)\\b)`;
const NOT_A_STREET = String.raw`(?!(?:the|a|an|of|on|in|to|for|and|or|is|was|my|hard|flash|usb|\w+[gt]b|days?|weeks?|hours?|minutes?|miles?)\b)`;
const STREET = "street|st|road|rd|avenue|ave|boulevard|blvd|lane|ln|terrace|crescent|parkway|pkwy|highway|hwy";
/** Also ordinary words, so they count only with capitals. */
const CAPITAL_STREET = "Drive|Dr|Court|Ct|Way|Place|Pl|Square|Close|Circle|Row|Gardens";
const UNIT = String.raw`(?:\.?,? (?:[Aa]pt|[Aa]partment|[Ss]uite|[Uu]nit|[Ff]lat)\.? #?\w{1,5})?`;
const TOWN = String.raw`(?:, ${PROPER}(?: ${PROPER})?,? (?:[A-Z]{2} \d{5}|[A-Z]{1,2}\d\w? \d[A-Z]{2}))?`;
const HOUSE = String.raw`(?<![\w#$.,])\d{1,5}[A-Za-z]? `;

export const personal: PersonalLanguage = {
  card: "card|visa|master ?card|amex|cc",
  cvv: "cv[vc]2?|ccv|csc|security code|card code|(?:code|digits|numbers?) on the back",
  expiry: "exp|expiry|expires?|expiring|expiration|valid (?:thru|through|until)",
  phone: "(?:tele)?phone|tel|mobile|cell|whatsapp|fax|(?:call|text|ring|reach) (?:me|us)|my number",
  account: "iban|bank account|routing|sort code",
  nationalId: "ssn|social security|passport|national insurance",
  impersonal: `orders?|order_id|tracking|parcel|package|shipment|invoice|ticket|reference|ref|sku|barcode|serial|
    plus|minus|times|(?:divided|multiplied) by|(?:root|percent|half|sum|log) of|multiply|divide|add|subtract`,
  reckoned: "plus|minus|times|divided|multiplied|over|squared|cubed|to the power|percent|dollars|euros|pounds",
  linking: "is|was|number|no|num|id|code|date|at|on|it|and|with|back",
  addresses: [
    new RegExp(String.raw`${HOUSE}(?:${NOT_A_STREET}[\p{L}\d'’]{1,20}\.? ){1,3}(?:${STREET})\b${UNIT}${TOWN}`, "giu"),
    new RegExp(
      String.raw`${HOUSE}(?:${NOT_A_STREET}\p{Lu}\p{Ll}{1,20} ){1,3}(?<!Hard |Flash )(?:${CAPITAL_STREET})\b${UNIT}${TOWN}`,
      "gu",
    ),
    /\bp\.? ?o\.? box \d{1,6}/gi,
  ],
  names: [
    new RegExp(
      String.raw`(?<=\b(?:my (?:full |first |last )?name(?: is|['’]s|:)|i am called|i['’]?m called) )${NOT_A_NAME}\p{L}{2,24}(?: ${NOT_A_NAME}\p{L}{2,24}(?=[,.;!\n]|$| and\b))?`,
      "giu",
    ),
    new RegExp(
      String.raw`(?<=\b(?:[Mm]y (?:full )?name(?: is|['’]s|:)|Mrs?\.?|Ms\.?|[Rr]egards,|[Ss]incerely,)\s)${PROPER}(?: ${PROPER}){0,3}`,
      "gu",
    ),
    /(?<=\b(?:I['’]m|I am|[Tt]his is) )\p{Lu}\p{Ll}{1,24}(?: \p{Lu}\p{Ll}{1,24}){1,2}/gu,
  ],
};
