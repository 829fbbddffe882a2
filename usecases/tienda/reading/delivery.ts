import { z } from "porch";
import { isGoods } from "../catalogue/lexicon.ts";
import { lexemesOf } from "./lexemes.ts";
import { unaccented } from "./signals.ts";

export const MAX_ADDRESS = 200;

export const Delivery = z.discriminatedUnion("by", [
  z.object({ by: z.literal("pickup") }),
  z.object({ by: z.literal("courier"), address: z.string().trim().min(3).max(MAX_ADDRESS) }),
]);
export type Delivery = z.infer<typeof Delivery>;

/** How a message says that its order should get there, and the rest of the message. */
export interface DeliveryReading {
  /** `home` is a delivery whose address is still to be given. */
  delivery: Delivery | "home" | null;
  rest: string;
}

const IT = "(?:el|ella|ellos|ellas|eso|esto|todo|el pedido|mi pedido|las cosas)";
const PICKUP = new RegExp(
  String.raw`\b(?:(?:(?:yo|ahorita|ahi|al rato|orita|luego) )?(?:(?:paso|pasamos|pasare|pasa|voy|vamos|ire|voy a pasar|mando) (?:yo )?(?:por|x) ${IT}|(?:(?:paso|pasar|pasare|voy|ir) )?(?:(?:a|para|pa) )?(?:l[oa]s? )?reco[gj](?:er|o|emos|ere)(?:l[oa]s?)?|pas(?:o|amos|are)(?= ?(?:[,.!]|$)| (?:yo|a la|al rato|ahorita|en|mas|luego|por|x|porfa|gracias)\b)(?<!de paso)(?: (?:por|x)\b)?|voy para alla)|(?:pasa|va|ira|pasara|mando a) mi \w{1,12}(?: (?:por|x) ${IT})?|yo voy|voy yo|(?:en|(?:voy |paso )?a) (?:la )?tienda|en (?:el )?mostrador|(?:i.?ll |i will |for )?(?:pick(?:ing)? ?(?:it |them |that )?up|collect(?: it| them)?|come (?:by|get it|for it)))\b(?: (?:yo|a la tienda|en (?:la )?tienda|al rato|ahorita|mas tarde|luego|en un rato|later|myself|at the (?:shop|store)|(?:a las|en|at|in) \d{1,2}(?::\d\d)?(?: ?(?:min\w{0,4}|[ap]m))?)\b){0,3}`,
  "gi",
);
export const OTHER_ADDRESS =
  /\b(?:otra|cambia\w{0,3} (?:la|de)|change the|another|different) (?:direcci[oó]n|address)/i;
const HOME =
  /\b(?:(?:otra|cambia\w{0,3} (?:la|de)|change the|another|different) (?:direccion|address)|(?:(?:servicio|envio|entrega) )?a (?:mi )?domicilio|(?:a|en|para) (?:mi casa|la casa(?! (?!por|y )[a-z]))|(?:me l[oa]s? |que l[oa]s? )(?:llev|tra[ei]g?|mand|envi)(?:as|an|es|en)|(?:llev|tra|mand|envi)(?:a|e|en|an|iga|igan)(?:me)?l[oa]s?|(?:a |en )?(?:la misma(?: direccion)?(?: de siempre)?(?= ?(?:[,.!]|$|por|de ))|la direccion (?:de siempre|de antes|de la otra vez|que (?:ya )?(?:te di|le di|tienes|tienen))|mi (?:direccion|depa)(?! ?(?:es|:))|donde siempre)|a la de siempre|al mismo (?:lugar|domicilio)|(?:to )?(?:the same|my usual|my) address(?! ?(?:is|:))|(?:for |home )?delivery|deliver(?:ed| it| them)?|to my (?:house|home|place))\b/gi;
const ANNOUNCED =
  /\b(?:(?:mi |la )?(?:direccion|domicilio)(?: es(?: en)?:?| ?:)|vivo en|estoy en|(?:my )?address(?: is:?| ?:)|i live (?:at|on)|i.?m at)\s{0,3}/i;
const STREET =
  /\b(?:calle|c\.|av|ave|avenida|privada|priv|cerrada|callejon|calzada|blvd|bulevar|boulevard|andador|carretera|prolongacion|circuito|colonia|col|fracc|fraccionamiento|edificio|retorno)\b\.? ?[\p{L}\d#]|\b\d{1,5} (?:[\p{L}\d]{1,20} ){1,3}(?:street|st|avenue|ave|road|rd|lane|drive|blvd)\b/iu;
/** A street's name and a number, after a preposition: "a Hidalgo 45", "en 5 de Mayo #12". */
const NUMBERED =
  /(?<=\b(?:a|en|para|to|at) )(?:\d{1,2} de )?((?:\p{L}{1,20}\.? ){1,4})(?:#|no\.? ?|num\.? ?)?\d{1,5}\b(?! ?(?:ml|lt?s?|litros?|kg|kilos?|gr?|pesos)\b)/giu;
const LANDMARK =
  /\b(?:casa|porton|esquina|frente|enfrente|junto|atras|al lado|depto|departamento|lote|mz|s\/n|house|apartment|corner|next to)\b/i;
const ADDRESS_END =
  /(?:[.,;\n]| y| and)\s{0,3}(?:(?:me |te )?(?:agreg|quit|manda|quiero|dame|ponme|encargo|tambien|pago|cuanto|add\b|remove|send|i want|how much)|(?:\d{1,2}|un[ao]?s?|dos|tres|medio) (?!de (?:mayo|febrero|septiembre|noviembre)|piso|cuadra|casa|lado)\p{L})|[¿?]/iu;
const COURTESY =
  /[\s,.!]{0,9}(?:(?:por ?favor|porfa|porfis|xfa|(?:muchas )?gracias|please|thanks|thank you|es todo)[\s,.!]{0,9}){0,3}$/i;
const LEAD_IN =
  /^(?:(?:si|ok|no|mejor|es|era|seria|ay|perdon|perdone|disculp[ae]|me equivoque|digo|en realidad|mas bien|la (?:direccion|correcta)|correcta|sorry|actually|i meant|yes|it.?s|a|en|para|to|at|la(?= (?:calle|av|col|priv|cerrada)))\b[\s,.:!]{1,3}){0,6}/i;

const isStreetName = (name: string) =>
  lexemesOf(name).some(({ kind }) => kind === "word") &&
  lexemesOf(name).every((part) =>
    part.kind === "word" ? !isGoods(part.text) : part.kind === "cue" && ["the", "of", "filler"].includes(part.cue),
  );

/** "Voy a ocupar 2 sprites" has the shape of "a Hidalgo 45", but its number counts goods. */
function isCounting(before: string, after: string): boolean {
  const [next] = lexemesOf(after.slice(0, 30)).filter((part) => part.kind !== "cue" || part.cue !== "of");
  return (
    /\b(?:voy|vamos|van?|vas|going|like|want|need) (?:a|to) $/i.test(before.slice(-12)) ||
    (next?.kind === "word" && isGoods(next.text))
  );
}

function addressStart(plain: string): { cut: number; start: number } | null {
  const announced = ANNOUNCED.exec(plain);
  const start = announced ? announced.index + announced[0].length : 0;
  if (announced && (/\d/.test(plain.slice(start)) || STREET.test(plain) || LANDMARK.test(plain.slice(start))))
    return { cut: announced.index, start };
  const numbered = [...plain.matchAll(NUMBERED)].find(
    ({ 0: hit, 1: name = "", index }) =>
      isStreetName(name) &&
      !/ (?:a|en) /.test(name) &&
      !isCounting(plain.slice(0, index), plain.slice(index + hit.length)),
  );
  const found = [STREET.exec(plain), numbered].flatMap((hit) => hit?.index ?? []);
  if (found.length === 0) return null;
  // "Hidalgo 45, col. Centro" begins before its first street word.
  const first = Math.min(...found);
  const [before = "", name = ""] =
    /(?<=^|[\n,.] ?)(?:\d{1,2} de )?((?:\p{L}{1,20} ){1,4})#?\d{1,5}[ ,]{1,2}$/u.exec(plain.slice(0, first)) ?? [];
  const at = isStreetName(name) ? first - before.length : first;
  return { cut: at, start: at };
}

const tidy = (address: string) => {
  const plain = unaccented(address);
  const [from, to] = [LEAD_IN.exec(plain)?.[0].length ?? 0, COURTESY.exec(plain)?.index];
  return address
    .slice(from, to)
    .replace(/\s{0,3}\n\s{0,3}/g, ", ")
    .trim();
};

export const courier = (address: string): Delivery | "home" =>
  Delivery.safeParse({ by: "courier", address }).data ?? "home";

/** Takes an address, or word of a pickup, out of a message. The address stays exactly as it was typed. */
export function readDelivery(message: string): DeliveryReading {
  const text = message.normalize("NFC");
  const plain = unaccented(text);
  /** Blanks each match, so that every position still holds. */
  const without = (from: string, pattern: RegExp) =>
    [...plain.matchAll(pattern)].reduce(
      (rest, { 0: hit, index }) => rest.slice(0, index) + " ".repeat(hit.length) + rest.slice(index + hit.length),
      from,
    );

  const found = addressStart(without(plain, HOME)) ?? addressStart(plain);
  if (found) {
    const length = ADDRESS_END.exec(plain.slice(found.start))?.index ?? text.length;
    const rest = without(text, HOME);
    return {
      delivery: courier(tidy(text.slice(found.start, found.start + length))),
      rest: `${rest.slice(0, found.cut)}\n${rest.slice(found.start + length)}`,
    };
  }
  const [noPickup, noHome] = [without(text, PICKUP), without(text, HOME)];
  const isDenied = (pattern: RegExp) =>
    [...plain.matchAll(pattern)].some(({ index }) =>
      /\b(?:no|not|cant)(?: \w{1,6})? $/i.test(plain.slice(0, index).slice(-12)),
    );
  const rest = without(noPickup, HOME);
  if (noPickup !== text && (noHome === text || !isDenied(PICKUP)))
    return { delivery: /\bno puedo\b/i.test(plain) ? "home" : { by: "pickup" }, rest };
  return { delivery: noHome === text ? null : "home", rest };
}

/** A whole message as the answer to "which address?", if it has a house number or a landmark and is not a list. */
export function bareAddress(message: string, isAwaited = false): Delivery | null {
  const text = message.normalize("NFC");
  const address = tidy(text);
  const plain = unaccented(address);
  const lexemes = lexemesOf(address);
  const words = lexemes.filter(({ kind }) => kind === "word");
  const isList = lexemes.some(
    (part) =>
      part.kind === "cue" && ["add", "want", "set", "remove", "swap", "ask", "more", "aside"].includes(part.cue),
  );
  const isPlace =
    LANDMARK.test(plain) ||
    /\p{L}{3}[ ,.]{1,2}(?:#|no\.? ?)? ?\d{1,5}(?!\d| ?(?:ml|l|kg|g|pesos)\b)|^\d{2,5} \p{Lu}/u.test(plain);
  // Unasked, "fanta 600" is more likely a drink than a street.
  if (!isAwaited && isGoods(words[0]?.text ?? "") && !LANDMARK.test(plain)) return null;
  if (words.length === 0 || !isPlace || /[?¿]/.test(plain) || (isList && words.length < 3)) return null;
  return Delivery.safeParse({ by: "courier", address }).data ?? null;
}
