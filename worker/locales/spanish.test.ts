import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isYes, readInAny } from "../agent/consent/answers.ts";
import { clausesOf, withoutCourtesy } from "../agent/routing/clauses.ts";
import { detectLanguage } from "./detect.ts";
import { english } from "./en/index.ts";
import { spanish } from "./es/index.ts";

const each = (text: string) => test.each(text.split(/\s*\|\s*/));

describe("an answer in Spanish", () => {
  const ORDER = "Son 2 Coca-Cola, 1 huevo y 3 papas, $85.00 en total. ¿Confirmo tu pedido para recoger?";
  const read = (text: string) => readInAny(text, ORDER, [spanish.consent, english.consent]);

  each(`sí|Si.|SIII|sip|simón|va|sale|dale|órale|está bien|ándale pues|claro que sí|sí, por favor|si porfa|ok gracias|
    sí, confirma mi pedido|sí y gracias|cómo no|mejor sí, hazlo|sí, es todo|sí, para recoger|sí, 3 papas|claro, así mero|sí, vecina|apártemelos|yes please|👍`)(
    "%j is a yes",
    (text) => expect(isYes(read(text))).toBe(true),
  );

  each("no|nel|mejor no|ahorita no|no gracias|sí pero mañana|siempre no|claro que no|espérame|cancélalo|no thanks")(
    "%j is a no",
    (text) => expect(read(text)).toBe("no"),
  );

  each("y|ya|gracias|sí?|creo que sí|no sé|así está bien|sí pero")("%j is asked again", (text) =>
    expect(read(text)).toBe("unclear"),
  );

  each(`mejor tres|sí, y unas papas|sí y papas|y papas|sí, 3 huevo|si tienen coca|si es gratis|sí pero sin huevo|va, quita eso|
    ok otra coca|yes, and a coca`)("%j is a new message", (text) => expect(read(text)).toBe("other"));

  test("the question's own verb agrees with it, and no other does", () => {
    const answer = (text: string, question: string) => readInAny(text, question, [spanish.consent]);
    expect(answer("sí, ábrelo", "¿Quieres que abra un ticket?")).toBe("yes");
    expect(answer("sí, cancélalo", "¿Abro un ticket para cancelar el pedido?")).toBe("yes");
    expect(isYes(answer("sí, cancélalo", "¿Quieres que solicite el reembolso?"))).toBe(false);
  });

  each("sí, envíemelo|tráiganlos porfa|va, mándalo")("%j agrees to a delivery, and changes a pickup", (text) => {
    const delivery = "Entrega en Fresno 22. ¿Confirmas el pedido?";
    expect(isYes(readInAny(text, delivery, [spanish.consent, english.consent]))).toBe(true);
    expect(read(text)).toBe("other");
  });

  test("a no with a change keeps the change", () => expect(read("no, quita el huevo")).toBe("no_and_more"));

  test("a refusal, a condition or a change anywhere in a yes undoes it", async () => {
    const { yes, softYes, no, hedge, amending } = spanish.consent;
    const agreeable = fc.constantFrom(...yes, ...softYes);
    // "Mejor sí" is a change of mind, and so a yes.
    const spoilers = fc.constantFrom(...no, ...hedge, ...amending.filter((word) => word !== "mejor"));
    await fc.assert(
      fc.property(agreeable, spoilers, fc.boolean(), (word, spoiler, isFirst) => {
        expect(isYes(read(isFirst ? `${spoiler}, ${word}` : `${word}, ${spoiler}`))).toBe(false);
      }),
      { seed: 3, numRuns: 3000 },
    );
  });
});

test.each([
  ["dos cocas, medio kilo de huevo y unas sabritas", []],
  ["me mandas\n2 cocas\n1 kg. de huevo\ny como tres bolillos", []],
  ["¿tienen leche? y ¿a qué hora cierran?", ["¿tienen leche?", "¿a qué hora cierran?"]],
  ["cuánto vale el pan y a k hora abren", ["cuánto vale el pan", "a k hora abren"]],
  ["dónde va el 8801 y el 8802 me lo cobraron doble", ["dónde va el 8801", "el 8802 me lo cobraron doble"]],
  ["tienen leche y a que hora cierran", ["tienen leche", "a que hora cierran"]],
  ["dónde va el 2001 y me cobraron doble el 1042", ["dónde va el 2001", "me cobraron doble el 1042"]],
])("the requests in %j", (text, clauses) => expect(clausesOf(text, spanish.clauses)).toEqual(clauses));

test("greetings and thanks are taken off a request", () => {
  expect(withoutCourtesy("¡Hola! Buenas tardes, ¿tienen pan? Gracias", spanish.clauses)).toBe("¿tienen pan?");
  expect(withoutCourtesy("buenas tardes", spanish.clauses)).toBe("buenas tardes");
});

describe("the language of a message", () => {
  const from = (text: string) => ["en", "es"].map((current) => detectLanguage(text, [english, spanish], current));

  each(`dónde está mi pedido|cuanto cuesta|hola|holaaa|gracias|tienen coca light?|dos cocas y unas papas|ME COBRARON DOBLE|mi lámpara no enciende|se me quebró|el 1042|
    mi Wireless Mouse no sirve|ok pero quiero el refund de mi pedido`)("%j is Spanish", (text) =>
    expect(from(text)).toEqual(["es", "es"]),
  );

  each(`where is my order|hi|thanks|do you have coke|hola, where is my order?|do you sell pan de muerto|wher is mi order|
    what does "dónde está mi pedido" mean|ship to Los Angeles`)("%j is English", (text) =>
    expect(from(text)).toEqual(["en", "en"]),
  );

  each(`ok|no|1042|👍|José Pérez|coca cola light|Wireless Mouse|jalapeño|https://example.com/como-comprar|hola hello|
    the@order.com|[card]|dulce de leche|La Costeña|café con leche|sorry`)("%j keeps the thread's", (text) =>
    expect(from(text)).toEqual(["en", "es"]),
  );
});
