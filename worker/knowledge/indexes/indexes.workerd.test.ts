import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { caller, configure, eventually, FIRST_KEY, skipAhead } from "../../testing/shop.ts";
import { scriptedEmbedder } from "../testing/scripted-embedder.ts";
import { vectorizeDouble } from "../testing/vectorize-double.ts";
import { openUpkeep } from "../upkeep.ts";
import { localIndex } from "./local-index.ts";
import { vectorizeIndex } from "./vectorize-index.ts";

const WIDTH = 256;

/** A unit vector at this angle, in degrees, from the first axis. */
function at(degrees: number): Float32Array {
  const vector = new Float32Array(WIDTH);
  vector.set([Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]);
  return vector;
}

/** Each runs a check on a new index. `settle` lets its writes show. */
const INDEXES = {
  local: (check) =>
    runInDurableObject(env.METERS.getByName(crypto.randomUUID()), (_, { storage }) =>
      check(localIndex(storage.kv), () => {}),
    ),
  vectorize(check) {
    const binding = vectorizeDouble(WIDTH);
    return check(vectorizeIndex(binding, "t".repeat(200), "ü".repeat(64)), binding.settle);
  },
};

describe.each(Object.entries(INDEXES))("the %s index", (_, withIndex) => {
  test("holds what was last written for each model, and gives it nearest first", () => {
    const model = fc.constantFrom("a", `b${"x".repeat(99)}`);
    const slots = fc.uniqueArray(fc.nat(7), { maxLength: 5 });
    const step = fc.record({ model, slots, turn: fc.option(fc.nat(1), { freq: 3 }) });
    return fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 8 }), (steps) =>
        withIndex(async (index, settle) => {
          const angles = new Map(steps.map(({ model }) => [model, new Map<string, number>()]));
          for (const { model, slots, turn } of steps) {
            // A search between writes must leave nothing stale behind.
            await index.nearest(model, at(0), 1);
            const ids = slots.map(String);
            const angleOf = (id: string) => 20 * Number(id) + 10 * turn;
            if (turn === null) await index.remove(model, ids);
            else
              await index.upsert(
                model,
                ids.map((id) => ({ id, vector: at(angleOf(id)) })),
              );
            for (const id of ids) turn === null ? angles.get(model).delete(id) : angles.get(model).set(id, angleOf(id));
          }
          settle();
          for (const [model, held] of angles) {
            const byDistance = [...held].sort(([, a], [, b]) => Math.abs(a - 73) - Math.abs(b - 73));
            expect(await index.nearest(model, at(73), 4)).toEqual(byDistance.slice(0, 4).map(([id]) => id));
            expect(await index.has(model, "3")).toBe(held.has("3"));
          }
        }),
      ),
      { seed: 1, numRuns: 40 },
    );
  });

  test("takes and drops thousands at once, under the ids that chunks have", () =>
    withIndex(async (index, settle) => {
      const entries = Array.from({ length: 2300 }, (_, n) => ({
        id: crypto.randomUUID(),
        vector: at(n % 700 ? 90 : n / 70),
      }));
      const ids = entries.map(({ id }) => id);
      await index.upsert("a", entries);
      settle();
      expect((await index.nearest("a", at(0), 100)).slice(0, 4)).toEqual([0, 700, 1400, 2100].map((n) => ids[n]));
      await index.remove("a", ids.slice(0, -2));
      settle();
      expect((await index.nearest("a", at(0), 100)).sort()).toEqual(ids.slice(-2).sort());
    }));
});

let node;
beforeEach(() => {
  const url = `https://${crypto.randomUUID()}.test/v1`;
  node = { fingerprint: "a", width: WIDTH, embedded: [], reranks: 0, rerank: () => Response.error() };
  configure({ EMBEDDING_URL: url, EMBEDDING_KIND: "local" });
  vi.spyOn(globalThis, "fetch").mockImplementation(async (input, init) => {
    const body = JSON.parse(init.body);
    if (String(input).endsWith("/rerank")) return ++node.reranks && node.rerank(body);
    const { fingerprint, width } = node;
    if (node.isOff) return new Response("", { status: 404 });
    if (body.input.some((text) => text.length > 300)) {
      return Response.json({ error: { message: "input is too large to process" } }, { status: 500 });
    }
    node.embedded.push(...body.input);
    const { vectors } = await scriptedEmbedder("", { kayaks: "canoes", bikes: "bicycles" }, 0.01)(body.input);
    // Another model puts the same text somewhere else.
    const placed = vectors.map((vector) => (fingerprint === "a" ? [...vector] : [...vector].reverse()));
    const data = placed.map((vector) => ({ embedding: [...vector, ...Array(width - WIDTH).fill(0)] }));
    return Response.json({ model: "embedding", system_fingerprint: fingerprint, data });
  });
});
afterEach(() => configure({ VECTORIZE: undefined }));

async function openShelf() {
  const tenant = `shop-${crypto.randomUUID()}`;
  const { body: key } = await caller(FIRST_KEY)("POST", "/v1/keys", { tenant, scopes: ["tools", "admin"] });
  const api = caller(key.key);
  const library = () => env.LIBRARIES.getByName(JSON.stringify([tenant, "helpdesk"]));
  const search = async (query: string, mode?: string) =>
    (await api("POST", "/v1/knowledge/search", { query, mode })).body;
  const texts = async (query: string, mode?: string) => (await search(query, mode)).results.map(({ text }) => text);
  /** Runs the background work, and lets Vectorize catch up, until the check passes. */
  const until = (check) =>
    eventually(async () => {
      await runDurableObjectAlarm(library());
      env.VECTORIZE?.settle();
      await check();
    });
  return {
    api,
    search,
    texts,
    until,
    put: async (source: string, text: string) => (await api("POST", `/v1/knowledge?source=${source}`, text)).body,
    finds: (query: string, ...wanted: string[]) =>
      until(async () => expect(await texts(query, "vectors")).toEqual(wanted)),
    ring: () => runDurableObjectAlarm(library()),
    alarm: () => runInDurableObject(library(), (_, { storage }) => storage.getAlarm()),
    evict: () => eventually(() => evictDurableObject(library())),
    pages: () =>
      runInDurableObject(library(), (_, { storage }) => [...storage.kv.list({ prefix: "v1:vectors" })].length),
  };
}

const bind = (binding) => configure({ VECTORIZE: binding }).VECTORIZE;
const [CANOES, BICYCLES] = ["Canoes are rented daily.", "Bicycles are repaired hourly."];

function refuse(binding, when: string) {
  binding.fault = (moment) => {
    if (moment.startsWith(when)) throw new Error("Vectorize is down.");
  };
}

describe.each([
  ["local", () => undefined],
  ["vectorize", () => vectorizeDouble(WIDTH)],
])("a collection on the %s index", (_, binding) => {
  beforeEach(() => void bind(binding()));

  test("finds by meaning after an eviction, for a tool too, and only its own tenant's chunks", async () => {
    const [shelf, other] = [await openShelf(), await openShelf()];
    await shelf.put("a.md", CANOES);
    await other.put("a.md", BICYCLES);
    await shelf.finds("kayaks", CANOES);
    await shelf.evict();
    expect(await shelf.texts("kayaks")).toEqual([CANOES]);
    expect(JSON.stringify(await shelf.api("POST", "/v1/tools/semantic_search", { query: "kayaks" }))).toContain(CANOES);
    await other.finds("kayaks", BICYCLES);
  });

  test("never shows a replaced or removed source, and keeps none of its vectors", async () => {
    const shelf = await openShelf();
    await shelf.put("a.md", CANOES);
    await shelf.finds("kayaks", CANOES);
    await shelf.put("a.md", BICYCLES);
    expect(await shelf.texts("kayaks")).not.toContain(CANOES);
    expect(await shelf.texts("bicycles")).toEqual([BICYCLES]);
    await shelf.api("DELETE", "/v1/knowledge?source=a.md");
    expect(await shelf.texts("bikes")).toEqual([]);
    await shelf.until(async () => expect([env.VECTORIZE?.visible.size ?? 0, await shelf.pages()]).toEqual([0, 0]));
  });

  test("embeds again when a search shows another model behind the same name", async () => {
    const shelf = await openShelf();
    await shelf.put("a.md", CANOES);
    await shelf.finds("kayaks", CANOES);
    node.fingerprint = "b";
    await shelf.finds("kayaks", CANOES);
    expect((await shelf.search("kayaks", "vectors")).results[0].score).toBeGreaterThan(0.4);
    await shelf.until(async () => expect((env.VECTORIZE?.visible.size ?? 0) + (await shelf.pages())).toBe(1));
  });
});

describe("Vectorize", () => {
  test("leaves search on words while it is down, says so, and is filled afterwards", async () => {
    const binding = bind(vectorizeDouble(WIDTH));
    refuse(binding, "before");
    const shelf = await openShelf();
    expect(await shelf.put("a.md", CANOES)).toMatchObject({ chunks: 1, warnings: [expect.stringMatching(/is down/)] });
    expect(await shelf.search("canoes")).toMatchObject({ results: [{ text: CANOES }], warnings: [expect.any(String)] });
    refuse(binding, "never");
    await shelf.finds("kayaks", CANOES);
    await shelf.until(async () => expect((await shelf.search("kayaks")).warnings).toBeUndefined());
  });

  test.each(["after upsert", "before delete", "after delete"])(
    "keeps no orphan when the object dies %s",
    async (when) => {
      const binding = bind(vectorizeDouble(WIDTH));
      refuse(binding, when);
      const shelf = await openShelf();
      await shelf.put("a.md", CANOES);
      await shelf.until(() => expect(binding.visible.size).toBe(1));
      await shelf.api("DELETE", "/v1/knowledge?source=a.md");
      await shelf.evict();
      refuse(binding, "never");
      await shelf.until(() => expect(binding.visible.size).toBe(0));
    },
  );

  test("is filled from D1 when it is bound or exchanged, and so is the local index when it is unbound", async () => {
    const shelf = await openShelf();
    await shelf.put("a.md", CANOES);
    await shelf.finds("kayaks", CANOES);
    node.embedded = [];
    for (const binding of [vectorizeDouble(WIDTH), vectorizeDouble(WIDTH), undefined]) {
      skipAhead(11 * 60_000);
      bind(binding);
      await shelf.evict();
      await shelf.finds("kayaks", CANOES);
      expect(await shelf.pages()).toBe(binding ? 0 : 1);
    }
    expect(node.embedded).not.toContain(CANOES);
  });

  test("names both sizes when the model does not fit, and the limit when namespaces run out", async () => {
    bind(vectorizeDouble(WIDTH, 0));
    expect((await (await openShelf()).put("a.md", CANOES)).warnings).toEqual([expect.stringMatching(/namespaces/)]);
    node.width = 300;
    const shelf = await openShelf();
    const warnings = [expect.stringMatching(/gives 300 dimensions.* has 256.*--dimensions=300/)];
    expect(await shelf.put("a.md", CANOES)).toMatchObject({ warnings });
    expect(await shelf.search("canoes")).toMatchObject({ results: [{ text: CANOES }], warnings });
  });
});

test("the local index follows a model of other dimensions", async () => {
  const shelf = await openShelf();
  await shelf.put("a.md", CANOES);
  node.width = 300;
  await shelf.finds("kayaks", CANOES);
});

test("a sentence or a query that is too long for the model is embedded by its opening", async () => {
  const shelf = await openShelf();
  const long = `${CANOES.slice(0, -1)}${" and canoes".repeat(50)}.`;
  await shelf.put("a.md", long);
  expect((await shelf.api("GET", "/v1/knowledge")).body.items).toMatchObject([{ embedded: 1 }]);
  await shelf.finds("kayaks ".repeat(100), long);
});

test("a node that is off is tried again only while a chunk waits for it", async () => {
  const shelf = await openShelf();
  await shelf.put("a.md", CANOES);
  await shelf.finds("kayaks", CANOES);
  node.isOff = true;
  await shelf.put("b.md", BICYCLES);
  await shelf.until(async () => expect(await shelf.alarm()).toBeGreaterThan(Date.now() + 1000));
  await shelf.api("DELETE", "/v1/knowledge?source=b.md");
  await eventually(async () => {
    await shelf.ring();
    expect(await shelf.alarm()).toBeNull();
  });
});

describe("upkeep", () => {
  /** Runs rounds by hand, over an alarm that was set long ago and never rang. */
  function openRounds() {
    const [kept, alarms] = [new Map(), []];
    const storage = {
      kv: { get: (key) => kept.get(key), put: (key, value) => kept.set(key, value) },
      getAlarm: async () => 1,
      setAlarm: async (time) => alarms.push(time - Date.now()),
    };
    const keeper = { name: "local", reconcile: vi.fn(async () => "done") };
    const upkeep = openUpkeep(storage, keeper, { unembedded: async () => [] });
    const round = (model, work = () => {}) =>
      upkeep.round(scriptedEmbedder(model), (embed) => ({ embedMissing: () => embed(["a"]).then(work) }));
    return { upkeep, keeper, alarms, round };
  }

  test("sets its alarm though an old one is on record", async () => {
    const { upkeep, alarms } = openRounds();
    await upkeep.catchUp();
    expect(alarms).toHaveLength(1);
  });

  test("comes back after a round that throws, and indexes the vectors which that round had saved", async () => {
    const { keeper, alarms, round } = openRounds();
    await round("a");
    await round("a");
    expect([keeper.reconcile.mock.calls.length, alarms]).toEqual([1, []]);
    await round("b", () => Promise.reject(new Error("D1 took the vectors, and then dropped the connection.")));
    expect(alarms).toEqual([expect.toSatisfy((ms) => ms > 1000)]);
    await round("b");
    expect(keeper.reconcile).toHaveBeenCalledTimes(2);
  });
});

test("a reranker orders the results, and its failures leave the fused order and open only its own breaker", async () => {
  configure({ RERANK_MODEL: "rerank" });
  const shelf = await openShelf();
  await shelf.put("a.md", CANOES);
  await shelf.put("b.md", BICYCLES);
  const scores = (documents) => documents.map((text, index) => ({ index, relevance_score: text === CANOES ? -3 : 4 }));
  node.rerank = ({ documents }) => Response.json({ results: scores(documents) });
  expect((await shelf.search("kayaks")).results).toMatchObject([
    { text: BICYCLES, score: expect.closeTo(0.98) },
    { text: CANOES, score: expect.closeTo(0.05) },
  ]);

  node.rerank = ({ documents }) => Response.json({ results: scores(documents).slice(1) });
  node.reranks = 0;
  for (let nth = 0; nth < 8; nth++) {
    expect(await shelf.search("kayaks")).toMatchObject({
      results: [{ text: CANOES }, { text: BICYCLES }],
      warnings: [expect.stringMatching(/reranker/)],
    });
  }
  expect(node.reranks).toBeLessThan(8);
});
