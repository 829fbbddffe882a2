import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { memory as english } from "../locales/en/memory.ts";
import { memory as spanish } from "../locales/es/memory.ts";
import { MAX_MEMORY_CHARACTERS, readMessage } from "./reading.ts";

const read = (message: string) => readMessage(message, [english, spanish]);

function gist(message: string): string {
  const parts = read(message).map((part) => {
    if (part.does === "tell") return `${part.fact.kind}=${part.fact.value}`;
    return "topic" in part ? `${part.does}(${part.topic.about ?? part.topic.words})` : part.does;
  });
  return parts.join(" ");
}

describe("reading a message", () => {
  it.each([
    ["my name is Dana and I prefer email", "name=Dana contact=email"],
    ["Hello! My name’s Priya Raman, where is order 2001?", "name=Priya Raman other"],
    ["Hi, I'm Zoë.", "name=Zoë"],
    ["I'm allergic to peanuts and shellfish", "allergy=peanuts and shellfish"],
    ["My address is 12 St. James Rd, Apt. 4, Leeds. Any news?", "address=12 St. James Rd, Apt. 4, Leeds other"],
    ["Please remember that I would rather you text me", "contact=text"],
    ["remember that I work nights and I sleep until noon", "note=I work nights"],
    ["The side gate sticks. Please remember that.", "note=The side gate sticks"],
    ["don't forget that I'm vegan", "diet=vegan"],
    ["me llamo José de la Cruz y prefiero que me avisen por WhatsApp", "name=José de la Cruz contact=WhatsApp"],
    ["dos cocas y mi dirección es Av. Juárez 12, col. Centro", "other address=Av. Juárez 12, col. Centro"],
    ["recuerda que el timbre no sirve", "note=el timbre no sirve"],
    ["remember my card 4111 1111 1111 1111", "confide"],
    ["remember that my password is swordfish", "confide"],
    ["what's my name?", "ask(name)"],
    ["do u know what i am called", "ask(name)"],
    ["what do u know about me", "ask(everything)"],
    ["What's my dog's name?", "ask(dogs)"],
    ["how do I like to be contacted?", "ask(contact)"],
    ["what do you know about me?", "ask(everything)"],
    ["What were we talking about yesterday?", "ask()"],
    ["what did I tell you about my keyboard?", "ask(keyboard)"],
    ["¿te acuerdas de mi dirección?", "ask(address)"],
    ["¿qué pedí la otra vez?", "ask()"],
    ["forget that", "forget()"],
    ["forget what I told you about my keyboard", "forget(keyboard)"],
    ["Forget everything I said about my keyboard", "forget(keyboard)"],
    ["Forget everything you know about me", "forget(everything)"],
    ["olvida mi dirección", "forget(address)"],
  ])("%s", (message, expected) => expect(gist(message)).toBe(expected));

  it.each([
    "my address is wrong",
    "my name is spelled wrong on the label",
    "I'm Furious",
    "call me back tomorrow",
    "I'd prefer to talk to a person",
    "I'm not allergic to anything",
    "my address is 12 Elm Street?",
    "Remember I told you about my order?",
    "What's the status of the order I asked about?",
    "qué pasó con el pedido que te pregunté ayer",
    "prefiero la de 600",
  ])("leaves alone: %s", (message) => expect(gist(message)).toBe("other"));

  it.each([
    ["my wife and I just had a baby, so please don't ring", "my wife and I just had a baby, so please don't ring"],
    ["just so you know, mornings are hopeless", "mornings are hopeless"],
    ["soy enfermera", "soy enfermera"],
    ["my car won't start", undefined],
    ["FYI, I'm still waiting on 5500", undefined],
    ["FYI the password is swordfish", undefined],
    ["I have a dog?", undefined],
    ["im abroad from friday will the lamp come before then", undefined],
    ["trabajo de noche a que hora reparten", undefined],
  ])("reads what %j states", (message, expected) => {
    const parts = read(message);
    expect(parts.flatMap((part) => (part.does === "other" && part.states?.fact.text) || [])[0]).toBe(expected);
  });

  it("keeps only the customer's own words, and a bounded number of them, whatever is typed", async () => {
    const cue = fc.constantFrom("my name is ", "remember that ", "I'm ", " and ", ", ", ". ", "¿", "vivo en 5 ", "İ'é");
    const message = fc.array(fc.oneof(cue, fc.string({ unit: "grapheme" })), { maxLength: 40 });
    await fc.assert(
      fc.property(message, (pieces) => {
        const typed = pieces
          .join("")
          .normalize("NFC")
          .replace(/[^\S\n]+/g, " ");
        for (const part of read(typed)) {
          if (part.does !== "tell") continue;
          expect(part.fact.text.length).toBeLessThanOrEqual(MAX_MEMORY_CHARACTERS);
          expect(typed).toContain(part.fact.text);
        }
      }),
      { seed: -1646156804, numRuns: 2000 },
    );
    expect(read("my name is Dana. ".repeat(200)).length).toBeLessThanOrEqual(25);
  });
});
