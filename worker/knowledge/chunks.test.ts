import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { search as language } from "../locales/en/search.ts";
import { chunkDocument, chunkText } from "./chunks.ts";
import { readBlocks } from "./markdown.ts";

const read = (document: string) =>
  chunkDocument(readBlocks(document), language).flatMap(({ headings, sentences }) =>
    sentences.map(({ text }) => [...headings, text].join(" > ")),
  );

describe("reading a document", () => {
  it.each([
    ["front matter and CRLF", "---\r\ntitle: Draft\r\n---\r\n# A\r\n\r\nOne here.\r\n", ["A > One here."]],
    ["a rule that is not front matter", "---\n\nOne here.\n\n---\n\nTwo here.", ["One here.", "Two here."]],
    ["setext headings", "A\n===\n\nB\n---\n\nOne.\n\nC\n---\n\nTwo.", ["A > B > One.", "A > C > Two."]],
    ["a heading with no space", "#Returns\nOne here.", ["Returns > One here."]],
    [
      "a heading with nothing under it",
      "# A\n\n## Closed in May\n\n## B\n\nOne.",
      ["A > Closed in May", "A > B > One."],
    ],
    [
      "hard-wrapped lines",
      "Parcels that weigh more than thirty pounds are sent by\nFreight Express and are not\ninsured. Others are.",
      ["Parcels that weigh more than thirty pounds are sent by Freight Express and are not insured.", "Others are."],
    ],
    [
      "inline marks",
      "**Do** _not_ `mail` [cash](https://example.com/a) &amp; ~~gold~~ coins![logo](x.png) to <a@example.com>.",
      ["Do not mail cash (https://example.com/a) & coins to a@example.com."],
    ],
    ["comments and scripts", "<!-- staff: a > b -->\n\n<p>One here.</p><script>x()</script>", ["One here."]],
    ["indented and quoted prose", "    One *here*.\n\n> Two here.", ["One here.", "Two here."]],
    ["a list under its lead", "We do not take:\n\n- cash\n- gold\n  - bars", ["We do not take: cash; gold: bars."]],
    ["a question and its answer on one line", "**Dogs?** No. Cats? Yes.", ["Dogs? No.", "Cats? Yes."]],
    [
      "what only looks like a mark",
      "Text <order number> for a <b>2*3*4</b> box.",
      ["Text <order number> for a 2*3*4 box."],
    ],
    [
      "numbered titles",
      "1. Returns\nOne here.\n\n2. Pickups\nTwo here.\n\nThree here.\n\n3. Gifts\n\nFour here.",
      ["1. Returns > One here.", "2. Pickups > Two here.", "2. Pickups > Three here.", "3. Gifts > Four here."],
    ],
    ["numbered steps", "To claim:\n\n1. Call us\n2. Post it", ["To claim: Call us; Post it."]],
    ["typed bullets", "We do not take:\n• cash\n• gold", ["We do not take: cash; gold."]],
    ["bare lines", "Hours:\nMon 9-5\nSat 9-1", ["Hours: Mon 9-5; Sat 9-1."]],
    ["a table", "| Zone | Fee |\n|-|-|\n| A | $5 |\n| B | |", ["Zone: A, Fee: $5; Zone: B."]],
    [
      "typed headings",
      "Shop rules\n\nRETURNS\nOne here.\n\nCan I park?\nYes.",
      ["Shop rules > RETURNS > One here.", "Shop rules > RETURNS > Can I park? > Yes."],
    ],
    [
      "full stops that end nothing",
      "Ask Dr. Who, e.g. Tuesday, for $4.99 in the U.S. Virgin Islands. We close at 5. Come early.",
      ["Ask Dr. Who, e.g. Tuesday, for $4.99 in the U.S. Virgin Islands.", "We close at 5.", "Come early."],
    ],
  ])("reads %s", (_, document, sentences) => {
    expect(read(document)).toEqual(sentences);
  });

  it("repeats the lead of a long list, so that no item loses its negation", () => {
    const items = Array.from({ length: 80 }, (_, n) => `- article number ${n}`);
    const sentences = read(`We do not take:\n\n${items.join("\n")}`);
    expect(sentences.length).toBeGreaterThan(1);
    for (const sentence of sentences) expect(sentence).toMatch(/^We do not take: article/);
  });

  it("keeps a paragraph whole, and joins only short ones", () => {
    const paragraphs = [2, 2, 30, 2].map((count) => "Lamps can be returned within a month. ".repeat(count));
    const chunks = chunkDocument(readBlocks(paragraphs.join("\n\n")), language);
    expect(chunks.map(({ sentences }) => sentences.length)).toEqual([4, 30, 2]);
  });

  it("does not cut a chunk between a rule and its exception", () => {
    const document = "Lamps can be returned within a month. However, bulbs stay with you. ".repeat(60);
    for (const { sentences } of chunkDocument(readBlocks(document), language))
      expect(sentences[0].text).toMatch(/^Lamps/);
  });

  it("loses no word and bounds every chunk, however the text is laid out", async () => {
    const layout = fc.constantFrom(
      " ",
      " ",
      ". ",
      "? ",
      ":\n",
      "\n",
      "\n\n",
      "\n- ",
      "\n  - ",
      "\n# ",
      "\n## ",
      "\n> ",
    );
    const piece = fc.tuple(layout, fc.constantFrom("w", "W", "Word"), fc.constantFrom(0, 0, 0, 3, 400));
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const word = (start: string, at: number) => `${start}${"q".repeat(at + 1)}z`;
        const document = pieces.map(([gap, start, pad], at) => gap + word(start, at) + " and".repeat(pad)).join("");
        const texts = chunkDocument(readBlocks(document), language).map(chunkText);
        for (const [at, [, start]] of pieces.entries()) expect(texts.join(" ")).toContain(word(start, at));
        for (const text of texts) expect(text.length).toBeLessThan(3000);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
