import { env, exports } from "cloudflare:workers";
import { openTenant } from "../db/database.ts";
import { openKnowledge } from "../knowledge/knowledge.ts";
import { plainIndex } from "../knowledge/testing/plain-index.ts";
import { scriptedEmbedder } from "../knowledge/testing/scripted-embedder.ts";
import { english } from "../locales/en/index.ts";
import { openShop } from "../testing/shop.ts";
import { openSourceStore } from "./source-store.ts";
import { drawn, pdfOf } from "./testing/files.ts";

const sections = (count, word) =>
  Buffer.from(Array.from({ length: count }, (_, n) => `## Part ${n}\n\nShelf ${n} holds ${word}.`).join("\n\n"));
const open = (tenant, embed = async () => null, d1 = env.DB) =>
  openKnowledge({ scope: openTenant(d1, tenant), usecase: "shop", embed, index: plainIndex(), locales: [english] });
const sourcesOf = (tenant) => openSourceStore(openTenant(env.DB, tenant), "shop");

async function storedTexts(tenant) {
  const query = env.DB.prepare(
    "select sentences ->> '$[0].text' from knowledge_chunks where tenant = ? order by position",
  );
  return (await query.bind(tenant).raw()).flat();
}

describe("replacing", () => {
  test("embeds only the chunks that changed, and keeps the order and the repeats of the new version", async () => {
    const embedded = [];
    const knowledge = open("unchanged", (texts) => {
      embedded.push(...texts);
      return scriptedEmbedder("a")(texts);
    });
    const [canoes, tents, maps] = ["Canoes float", "Tents fold", "Maps tear"].map((text) => `# Gear\n\n${text}.\n\n`);
    await knowledge.put("a.md", Buffer.from(canoes + tents));
    embedded.length = 0;
    await knowledge.put("a.md", Buffer.from(canoes + tents));
    expect(embedded).toEqual([]);
    await knowledge.put("a.md", Buffer.from(maps + maps + canoes));
    expect(embedded.join()).toContain("Maps");
    expect(embedded.join()).not.toContain("Canoes");
    expect(await storedTexts("unchanged")).toEqual(["Maps tear.", "Maps tear.", "Canoes float."]);
    expect((await sourcesOf("unchanged").list({ limit: 5 })).items).toMatchObject([{ chunks: 3, embedded: 3 }]);
  });

  test("two uploads at once leave one whole version", async () => {
    await Promise.all([
      open("both").put("a.md", sections(600, "lamps")),
      open("both").put("a.md", sections(400, "rugs")),
    ]);
    const texts = await storedTexts("both");
    const [count, word] = texts[0].includes("lamps") ? [600, "lamps"] : [400, "rugs"];
    expect(texts).toEqual(Array.from({ length: count }, (_, n) => `Shelf ${n} holds ${word}.`));
  });

  test("a write that fails at its last statement leaves the old version whole", async () => {
    await open("cut").put("a.md", sections(2, "lamps"), { demo: true });
    const failing = {
      prepare: (query) => env.DB.prepare(query),
      batch: (statements) => env.DB.batch([...statements, env.DB.prepare("select json('{')")]),
    };
    await expect(open("cut", undefined, failing).put("a.md", sections(600, "rugs"))).rejects.toThrow(/JSON/);
    expect(await storedTexts("cut")).toEqual(["Shelf 0 holds lamps.", "Shelf 1 holds lamps."]);
    expect((await sourcesOf("cut").list({ limit: 5 })).items).toMatchObject([{ chunks: 2, demo: true }]);
  });

  test("a small file whose headings would be repeated into a huge batch is refused", async () => {
    const headings = [1, 2, 3, 4, 5].map((level) => `${"#".repeat(level)} ${"Word ".repeat(39)}\n`).join("");
    const file = Buffer.from(headings + "###### Shelf\nEmpty.\n".repeat(5500));
    await expect(open("grown").put("a.md", file)).rejects.toThrow(/repeats its headings/);
  });

  test("a source is listed with its warnings until a version without them replaces it", async () => {
    const warnings = async () => (await sourcesOf("warned").list({ limit: 5 })).items[0].warnings;
    await open("warned").put("a.pdf", pdfOf(drawn("We open at 9.", 200), "612 0 0 792 0 0 cm"));
    expect(await warnings()).toEqual([expect.stringContaining("page 2")]);
    await open("warned").put("a.pdf", pdfOf(drawn("We open at 9.", 200)));
    expect(await warnings()).toEqual([]);
  });

  test("a real upload under a demo source's name survives the removal of the demo data", async () => {
    for (const name of ["a.md", "b.md"]) await open("demo").put(name, sections(1, name), { demo: true });
    await open("demo").put("a.md", sections(1, "a.md"));
    expect(await sourcesOf("demo").removeDemo()).toEqual(["b.md"]);
    expect(await storedTexts("demo")).toEqual(["Shelf 0 holds a.md."]);
  });
});

describe("the routes", () => {
  const found = async ({ api }, query) => (await api("POST", "/v1/knowledge/search", { query })).body.results;

  test("read a large PDF under a wrong name and type, and keep it when its successor is cut short", async () => {
    const shop = await openShop();
    const upload = (body) =>
      exports.default.fetch("https://porch.test/v1/knowledge?source=a.txt", {
        method: "POST",
        headers: { Authorization: `Bearer ${shop.key.key}`, "Content-Type": "text/plain" },
        body,
      });
    const pdf = pdfOf(drawn("Parking", 100, { bold: true }) + drawn("Spaces behind the shop are free.", 120));
    expect(await (await upload(Buffer.concat([pdf, Buffer.alloc(2e6, " ")]))).json()).toEqual({
      source: "a.txt",
      chunks: 1,
    });
    const refused = await upload(pdf.slice(0, 400));
    expect([refused.status, (await refused.json()).error.message]).toEqual([400, expect.stringContaining("cut short")]);
    expect(await found(shop, "parking")).toMatchObject([{ text: "Parking\nSpaces behind the shop are free." }]);
  });

  test("list in pages, store nothing on a dry run, and remove only the tenant's own", async () => {
    const [shop, other] = [await openShop(), await openShop()];
    for (const query of ["b/é 1.md", "a.md", "c.md&dry_run=true"]) {
      await shop.api("POST", `/v1/knowledge?source=${query}`, "# Parking\n\nParking is free.");
    }
    const first = (await shop.api("GET", "/v1/knowledge?limit=1")).body;
    expect(first.items).toMatchObject([{ source: "a.md", format: "markdown", chunks: 1, embedded: 0, demo: false }]);
    const second = (await shop.api("GET", `/v1/knowledge?limit=1&cursor=${first.next_cursor}`)).body;
    expect(second).toMatchObject({ items: [{ source: "b/é 1.md" }], next_cursor: null });

    expect((await other.api("GET", "/v1/knowledge")).body.items).toEqual([]);
    expect((await other.api("DELETE", "/v1/knowledge?source=a.md")).status).toBe(404);
    expect((await shop.api("DELETE", "/v1/knowledge?source=a.md")).status).toBe(200);
    expect(await found(shop, "parking")).toMatchObject([{ source: "b/é 1.md" }]);
  });

  test("import a URL under its own name, and refuse a redirect to a private address or a site that is down", async () => {
    const shop = await openShop();
    const answers = {
      "https://shop.example/faq": () => new Response('<p>Parking is <a href="/p">free</a>.</p>'),
      "https://shop.example/in": () =>
        new Response(null, { status: 302, headers: { Location: "http://wiki.internal/" } }),
      "https://shop.example/down": () => new Response(null, { status: 503 }),
    };
    const fetched = vi.spyOn(globalThis, "fetch").mockImplementation(async (url) => answers[url]());
    const [page, inside, down] = await Promise.all(
      Object.keys(answers).map(async (url) => (await shop.api("POST", `/v1/knowledge?url=${url}`)).body),
    );
    expect(page).toEqual({ source: "https://shop.example/faq", chunks: 1 });
    expect(inside.error.message).toContain("private address");
    expect(down.error.message).toContain("503");
    expect(fetched).toHaveBeenCalledTimes(3);
    expect(await found(shop, "parking")).toMatchObject([{ text: "Parking is free (https://shop.example/p)." }]);
  });
});
