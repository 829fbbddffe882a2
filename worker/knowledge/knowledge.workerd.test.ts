import { env } from "cloudflare:workers";
import * as fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { openTenant } from "../db/database.ts";
import { InputError } from "../input-error.ts";
import { english } from "../locales/en/index.ts";
import { spanish } from "../locales/es/index.ts";
import type { Embedder } from "../models/embedder.ts";
import type { ChunkIndex } from "./indexes/vector-index.ts";
import { openKnowledge } from "./knowledge.ts";
import { plainIndex } from "./testing/plain-index.ts";
import { scriptedEmbedder } from "./testing/scripted-embedder.ts";

const off: Embedder = async () => null;
const bytes = (text: string) => new TextEncoder().encode(text);
const indexes = new Map<string, ChunkIndex>();
function open(tenant: string, embed = off, usecase = "shop", d1 = env.DB) {
  const index = indexes.get(`${tenant}/${usecase}`) ?? plainIndex();
  indexes.set(`${tenant}/${usecase}`, index);
  return openKnowledge({ scope: openTenant(d1, tenant), usecase, embed, index, locales: [english, spanish] });
}
const manySections = (count: number) =>
  bytes(Array.from({ length: count }, (_, n) => `## Part ${n}\nShelf code${n} holds lamps.`).join("\n\n"));

/** A D1 that records what it is sent. */
function watched() {
  const seen = { calls: 0, parameters: 0, bytes: 0 };
  const wrap = (statement: D1PreparedStatement): D1PreparedStatement =>
    new Proxy(statement, {
      get(target, name) {
        if (name === "bind") {
          return (...values: unknown[]) => {
            seen.parameters = Math.max(seen.parameters, values.length);
            seen.bytes = Math.max(seen.bytes, bytes(values.join("")).length);
            return wrap(target.bind(...values));
          };
        }
        if (["all", "raw", "run", "first"].includes(String(name))) seen.calls++;
        return typeof target[name] === "function" ? target[name].bind(target) : target[name];
      },
    });
  const batch = (statements: D1PreparedStatement[]) => {
    seen.calls++;
    return env.DB.batch(statements);
  };
  return { seen, d1: { prepare: (query: string) => wrap(env.DB.prepare(query)), batch } };
}

describe("storing", () => {
  it("leaves nothing of a replaced document in any index", async () => {
    const knowledge = open("replace", scriptedEmbedder("a"));
    await knowledge.put("a.md", bytes("Bicycles are rented hourly."));
    expect(await knowledge.put("a.md", bytes("Canoes are rented daily."))).toEqual({ source: "a.md", chunks: 1 });
    expect((await knowledge.search("bicycles", 5)).map(({ text }) => text)).toEqual(["Canoes are rented daily."]);
    expect(await open("replace").search("bicycles", 5)).toEqual([]);
  });

  it.each([
    ["empty", bytes(" \n<!-- draft -->\n"), /empty/],
    ["a PDF", bytes("%PDF-1.7 ..."), /PDF/],
    ["binary", Uint8Array.of(1, 2, 3, 0, 200, 7, 9, 4, 5), /binary/],
    ["cut into too many chunks", manySections(25_001), /limit is 25000/],
  ])("keeps the old document when the new one is %s", async (_, upload, cause) => {
    const knowledge = open("refuse");
    await knowledge.put("a.md", bytes("Canoes are rented daily."));
    const error = await knowledge.put("a.md", upload).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(cause);
    expect(await knowledge.search("canoes", 5)).toHaveLength(1);
  });

  it("reads Windows-1252 in workerd, and folds accents both ways", async () => {
    const knowledge = open("accents");
    await knowledge.put(
      "a.txt",
      Uint8Array.from("Caf\xe9 and jalapeno cost \x805.", (c) => c.charCodeAt(0)),
    );
    for (const query of ["CAFE", "jalapeño"]) {
      expect(await knowledge.search(query, 1)).toMatchObject([{ text: "Café and jalapeno cost €5." }]);
    }
  });

  it("stays within D1's limits with a long document and a long query", async () => {
    const { seen, d1 } = watched();
    const knowledge = open("limits", scriptedEmbedder("a"), "shop", d1);
    await knowledge.put("big.md", manySections(2000));
    expect(seen.calls).toBeLessThanOrEqual(4);
    seen.calls = 0;
    const query = Array.from({ length: 400 }, (_, n) => `code${n}`).join(" ");
    expect(await knowledge.search(query, 120)).toHaveLength(120);
    expect(seen.calls).toBe(2);
    expect(seen.parameters).toBeLessThanOrEqual(100);
    expect(seen.bytes).toBeLessThan(100_000);
    expect((await knowledge.search("code1999", 1))[0].text).toContain("code1999");
  });
});

describe("embedding", () => {
  const meanings = { kayaks: "canoes" };

  it("catches up in bounded rounds on what was stored while the node was off", async () => {
    await open("catch-up").put("big.md", manySections(200));
    await open("catch-up").put("a.md", bytes("Canoes are rented daily."));
    expect(await open("catch-up").embedMissing()).toBe(false);
    const knowledge = open("catch-up", scriptedEmbedder("a", meanings));
    expect(await knowledge.search("kayaks", 1)).toEqual([]);
    expect([await knowledge.embedMissing(), await knowledge.embedMissing()]).toEqual([true, false]);
    expect(await knowledge.search("kayaks", 1)).toMatchObject([{ source: "a.md" }]);
  });

  it("never compares vectors of different models", async () => {
    await open("swap", scriptedEmbedder("a", meanings)).put("a.md", bytes("Canoes are rented daily."));
    const swapped = open("swap", scriptedEmbedder("b", meanings));
    expect(await swapped.search("kayaks", 1)).toEqual([]);
    expect(await swapped.search("canoes", 1)).toEqual(await open("swap").search("canoes", 1));
    await swapped.embedMissing();
    expect(await swapped.search("kayaks", 1)).toHaveLength(1);
  });

  it("does not attach a vector to text that replaced its own meanwhile", async () => {
    await open("race").put("a.md", bytes("Canoes are rented daily."));
    const slow: Embedder = async (texts) => {
      if (texts[0].includes("Canoes")) await open("race").put("a.md", bytes("Bicycles are rented hourly."));
      return scriptedEmbedder("a", meanings)(texts);
    };
    await open("race", slow).embedMissing();
    expect(await open("race", scriptedEmbedder("a", meanings)).search("kayaks", 1)).toEqual([]);
  });

  it("does not take everything for relevant under a model whose cosines are all high", async () => {
    const knowledge = open("scale", scriptedEmbedder("a", {}, 3));
    await knowledge.put("a.md", bytes("Canoes are rented daily."));
    expect(await knowledge.quote("Where are the toilets?")).toEqual([]);
    expect(await knowledge.quote("Are canoes rented?")).toHaveLength(1);
  });
});

describe("searching", () => {
  it("quotes the row of a table that the question names by a number or a letter, and no other", async () => {
    const knowledge = open("rows");
    const zones = Array.from({ length: 49 }, (_, n) => `| ${n + 1} | $${100 + n} | $${200 + n} |`);
    await knowledge.put(
      "zones.md",
      bytes(["# Shipping", "| Zone | Standard | Express |", "|-|-|-|", ...zones].join("\n")),
    );
    const sizes = ["S", "M", "L"].map(
      (size, n) => `| ${size} | ${88 + 8 * n} cm | Cut close to the body, with room for a shirt under it |`,
    );
    await knowledge.put(
      "sizes.md",
      bytes(["# Size guide", "| Size | Chest | How it should fit you |", "|-|-|-|", ...sizes].join("\n")),
    );
    const quoted = async (question) => (await knowledge.quote(question)).map(({ text }) => text).join(" ");
    for (const zone of [1, 7, 30, 44])
      expect((await quoted(`How much is express shipping to zone ${zone}?`)).match(/\$2\d\d/g)).toEqual([
        `$${199 + zone}`,
      ]);
    expect((await quoted("What chest is size L?")).match(/\d+ cm/g)).toEqual(["104 cm"]);
  });

  it("is not shown or swayed by another tenant's or use-case's documents", async () => {
    const embed = scriptedEmbedder("a");
    await open("ab", embed, "c").put("a.md", bytes("Canoes are rented daily."));
    const before = await open("ab", embed, "c").search("canoes rented secretly", 5);
    for (const [tenant, usecase] of [
      ["a", "bc"],
      ["AB", "c"],
      ["ab", "d"],
    ]) {
      await open(tenant, embed, usecase).put("a.md", bytes("Secret canoes.\n\n# More\n\nSecret canoes again."));
    }
    expect(before).toHaveLength(1);
    expect(await open("ab", embed, "c").search("canoes rented secretly", 5)).toEqual(before);
    expect(await open("nobody", embed, "c").search("canoes", 5)).toEqual([]);
  });

  it("finds a rare word among very common ones, and ranks by common ones when it has no other", async () => {
    const knowledge = open("common");
    await knowledge.put("big.md", manySections(2100));
    await knowledge.put("a.md", bytes("# Lamps\n\nLamps on a shelf need lamps."));
    expect((await knowledge.search("shelf lamps code77", 1))[0].text).toContain("code77 ");
    expect(await knowledge.search("shelf lamps", 1)).toMatchObject([{ source: "a.md" }]);
  });

  it("does not go by the counts of a large document once it is replaced", async () => {
    const knowledge = open("shrunk");
    await knowledge.put("big.md", manySections(1000));
    const before = await knowledge.search("shelf lamps code7", 3);
    expect(await knowledge.search("shelf lamps code7", 3)).toEqual(before);
    const small = bytes("The shelf holds lamps.");
    await knowledge.put("big.md", small);
    await open("never large").put("big.md", small);
    expect(await knowledge.search("shelf lamps", 1)).toEqual(await open("never large").search("shelf lamps", 1));
  });

  it("tells by its spelling which chunk has a misspelt name", async () => {
    const knowledge = open("spelling");
    await knowledge.put("a.md", bytes("The canoes were built by Abernathy."));
    await knowledge.put("b.md", bytes("The canoes were built by Wojciechowski."));
    expect(await knowledge.search("Did Wojchiechowski build canoes?", 1)).toMatchObject([{ source: "b.md" }]);
  });

  it("takes any text as a query", async () => {
    await open("syntax").put("a.md", bytes("Canoes are rented daily."));
    const syntax = fc.constantFrom(
      '"',
      "*",
      "(",
      ")",
      " OR ",
      " NOT ",
      "NEAR",
      ":",
      "^",
      "-",
      "'",
      "\0",
      "collection:",
      "{stems}:",
      "\ud800",
      "\udc00x",
      "👩‍👩‍👧",
      "退货政策",
      "ﷺ",
      "\u0301",
      "ᦰ",
      "x".repeat(900),
    );
    const noise = fc.array(fc.oneof(syntax, fc.string({ unit: "binary", maxLength: 4 })), { maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(noise, async (parts) => {
        expect(await open("syntax").search(`${parts.join("")} canoes`, 3)).toHaveLength(1);
      }),
      { seed: 1, numRuns: 60 },
    );
    const distinct = Array.from({ length: 3000 }, (_, n) => `word${n}`).join(" ");
    expect(await open("syntax").search(`canoes ${distinct}`, 3)).toHaveLength(1);
    for (const query of ["", "?!", "the of"]) expect(await open("syntax").quote(query)).toEqual([]);
  });
});

describe.each([
  ["on words alone", off],
  ["with an embedding model", scriptedEmbedder("a", { lake: "water" })],
])("quoting %s", (_, embed) => {
  const quote = async (document: string, question: string) => {
    const knowledge = open(crypto.randomUUID(), embed);
    await knowledge.put("policy.md", bytes(document));
    return knowledge.quote(question);
  };

  it.each([
    [
      "only the sentence that answers",
      "Tents are rented for $20 a night. Stoves burn propane.\n\nMaps hang by the door.",
      "How much is it to rent a tent?",
      "Tents are rented for $20 a night.",
    ],
    [
      "the exception that follows a rule",
      "Deposits are refunded at checkout.\n\nHowever, smokers forfeit theirs.",
      "Are deposits refunded?",
      "Deposits are refunded at checkout. However, smokers forfeit theirs.",
    ],
    [
      "the sentence that another leans on",
      "Canoes are kept at the north dock. They need a permit from the ranger.",
      "Do I need a permit from the ranger?",
      "Canoes are kept at the north dock. They need a permit from the ranger.",
    ],
    [
      "the heading that turns a list into a denial",
      "# Insurance\n\n## Not insured\n\n- Avalanches\n- Bear attacks",
      "Are bear attacks insured?",
      "Not insured: Avalanches; Bear attacks.",
    ],
    [
      "the question that a bare no answers",
      "Is smoking banned in the cabins?\nNo. Ashtrays are on the porch.",
      "Is smoking allowed in the cabins?",
      /^Is smoking banned in the cabins\? No\./,
    ],
    [
      "the heading that narrows a rule",
      "## Islands\n\nDelivery takes 12 days by ferry.",
      "How long does delivery take?",
      "Islands: Delivery takes 12 days by ferry.",
    ],
    [
      "an exclusion from another section that the question runs into",
      "# Warranty\n\n## Term\n\nAll lanterns have a warranty.\n\n## Small print\n\nWater damage is not covered.",
      "My lantern was in a lake. Is there a warranty on lanterns?",
      /Water damage is not covered\./,
    ],
    [
      "the exclusions too when the customer's case is not named",
      "## Warranty cover\n\nThe warranty covers lanterns.\n\n## Small print\n\nThe warranty does not cover misuse of lanterns by anyone.",
      "A goat chewed it. Does the warranty cover lanterns?",
      /does not cover misuse/,
    ],
    [
      "a sentence once though it stands in two places",
      "Welcome to the lake.\n\n## Deposits\n\nDeposits are refunded at the desk.\n\n## Deposits\n\nDeposits are refunded at the desk.",
      "How are deposits refunded?",
      "Deposits are refunded at the desk.",
    ],
    [
      "an answer despite a typo and a synonym",
      "Shipping is free for members of the club.",
      "is delivrey free?",
      "Shipping is free for members of the club.",
    ],
    [
      "a short sentence without the heading that it repeats",
      "## Ferry costs\n\nThe ferry costs $14.",
      "How much is the ferry?",
      "The ferry costs $14.",
    ],
    [
      "the days of opening for a day that they leave out",
      "Canoes are rented daily.\n\n## Us\n\nThe boathouse is open Wednesday to Sunday, 9am to 4pm.",
      "are you open tuesday",
      /Wednesday to Sunday/,
    ],
    [
      "a street address for a question that shares no word with it",
      "Canoes are rented daily.\n\n## Us\n\nThe boathouse stands at 12 Heron Road, Keswick.",
      "Where are you based?",
      /12 Heron Road/,
    ],
    [
      "the time that something takes, and not a deadline for it",
      "## Rules\n\nYou can ask for a refund within 9 days.\n\n## Waiting\n\nA refund takes 4 days.",
      "WHATS THE DAMN ETA ON REFNDS",
      "A refund takes 4 days.",
    ],
    [
      "the rule for a product that it never names",
      "## Returns\n\nPurchases can be returned within 9 days.",
      "Can I return my snorkel?",
      "Purchases can be returned within 9 days.",
    ],
  ])("gives %s", async (_, document, question, text) => {
    expect(await quote(document, question)).toEqual([
      { source: "policy.md", text: typeof text === "string" ? text : expect.stringMatching(text) },
    ]);
  });

  it.each(["Can I get an invoice for the deposit?", "Who refunded the Roman legions in Gaul?", "how much", "Thanks!"])(
    "gives nothing for %j, which at most shares a word",
    async (question) => {
      expect(await quote("Deposits of $50 are refunded at checkout on the last morning.", question)).toEqual([]);
    },
  );
});

describe.each([
  ["on words alone", off],
  ["with an embedding model", scriptedEmbedder("a")],
])("the demo's documents %s", (mode, embed) => {
  const knowledge = open(`demo ${mode}`, embed);
  const documents = import.meta.glob("../../usecases/helpdesk/demo/knowledge/*.md", {
    query: "?raw",
    import: "default",
    eager: true,
  });
  beforeAll(async () => {
    for (const [path, text] of Object.entries(documents)) await knowledge.put(path, bytes(text));
  });

  it.each([
    ["How long does a refund take?", /^A refund takes 5 to 10 business days[^.]*\.$/],
    ["How long does the team take to reply to a support ticket?", /^Our team replies[^.]* 2 business days\.$/],
    ["Is there a fee for cancelling or changing an order?", /^There is no fee[^.]*\.$/],
    ["Who pays for return shipping?", /^Return shipping is free if .*\$5\.99[^.]*\.$/],
  ])("answer %j, which the helpdesk asks by itself", async (question, answer) => {
    expect((await knowledge.quote(question)).map(({ text }) => text).join(" ")).toMatch(answer);
  });
});

describe.each([
  ["on words alone", off],
  ["with an embedding model", scriptedEmbedder("a")],
])("a question among chatter %s", (mode, embed) => {
  const knowledge = open(`chatter ${mode}`, embed);
  const quote = async (question: string) => (await knowledge.quote(question)).map(({ text }) => text).join(" ");
  beforeAll(async () => {
    await knowledge.put("pay.md", bytes("# Payment\n\nWe accept payment by PayPal."));
    await knowledge.put("cancel.md", bytes("# Cancelling\n\nYou can cancel an order before it ships."));
    await knowledge.put("recargas.md", bytes("# Recargas\n\nHacemos recargas de tiempo aire en el mostrador."));
    await knowledge.put("facturas.md", bytes("# Facturas\n\nDamos factura con tu ticket de la compra."));
  });

  it.each([
    ["do you take paypal cos my purse got nicked at the pub", /PayPal/],
    ["been swindled by dodgy traders lately so can i cancel an order", /can cancel/],
    ["can i cancel an order my landlord is evicting tenants", /can cancel/],
    ["hacen recargas es que mi chamaco se quedo incomunicado", /recargas/],
    ["marchanta dan factura? anda necio mi suegro", /factura/],
  ])("answers %j", async (question, answer) => {
    expect(await quote(question)).toMatch(answer);
  });

  it.each([
    "do you engrave trophies because i would pay by paypal",
    "do you sell hammocks? pay by paypal",
    "sacan copias? es para la factura",
    "can i cancel a parking fine because my landlord is evicting me",
  ])("gives nothing for %j, whose question is not covered", async (question) => {
    expect(await quote(question)).toBe("");
  });
});

describe("documents in two languages", () => {
  const knowledge = open("bilingual");
  const sourcesFor = async (question: string) => (await knowledge.quote(question)).map(({ source }) => source);
  beforeAll(async () => {
    await knowledge.put("warranty.md", bytes("# Warranty\n\nThe warranty does not cover water damage."));
    await knowledge.put("cards.md", bytes("# Payment\n\nYou can pay by card or in cash."));
    await knowledge.put("pagos.md", bytes("# Pagos\n\nPuedes pagar con tarjeta o en efectivo."));
    await knowledge.put("horario.md", bytes("# Horario\n\nAbrimos todos los días de 9:00 a 18:00."));
  });

  it.each([
    ["a q ora sierran", ["horario.md"]],
    ["What time do you close?", ["horario.md"]],
    ["¿La garantía cubre si se me moja?", ["warranty.md"]],
    ["¿puedo pagar con tarjeta?", ["pagos.md"]],
    ["can I pay by card?", ["cards.md"]],
    ["¿tienen estacionamiento?", []],
    ["¿puedo pagar el gimnasio de mi prima con bitcoin?", []],
  ])("answers %j from %j with no model", async (question, sources) => {
    expect(await sourcesFor(question)).toEqual(sources);
  });
});
