import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseSettings } from "../../shared/settings.ts";
import { tiersOf } from "./climb.ts";
import { chatEndpoints, embeddingEndpoints, profileOf, rankNodes } from "./endpoints.ts";

const [NODE, CLOUD, OTHER] = ["https://node.test/v1", "https://cloud.test/v1", "https://other.test/v1"];
const SECRETS = { NODE_API_KEY: "secret-key", ACCESS_CLIENT_ID: "secret-id", ACCESS_CLIENT_SECRET: "secret-token" };

test("the node's key and the Access token go only to URLs that the owner has called local", async () => {
  const [url, kind] = [fc.constantFrom("", NODE, CLOUD, OTHER), fc.constantFrom("", "local", "remote")];
  const given = fc.record({ TIER0_URL: url, TIER0_KIND: kind, TIER1_URL: url, TIER1_KIND: kind, EMBEDDING_URL: url });
  await fc.assert(
    fc.property(given, (values) => {
      const settings = parseSettings({ ...SECRETS, ...values, EMBEDDING_MODEL: "e" });
      const own = [
        values.TIER0_KIND !== "remote" && values.TIER0_URL,
        values.TIER1_KIND === "local" && values.TIER1_URL,
      ];
      for (const { url, kind, apiKey, headers } of [...chatEndpoints(settings), ...embeddingEndpoints(settings)]) {
        expect(JSON.stringify([apiKey, headers]).match(/secret-/g)?.length ?? 0).toBe(kind === "local" ? 3 : 0);
        if (kind === "local") expect(own).toContain(url);
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});

test.each([
  ["local-only", [NODE], { TIER0_URL: NODE, TIER2_URL: OTHER, TIER2_KIND: "local" }],
  ["hybrid", [NODE, OTHER], { TIER0_URL: `${NODE},${OTHER}`, TIER1_URL: CLOUD }],
  ["all-remote", [], { TIER1_URL: CLOUD }],
  ["all-remote", [], { TIER0_URL: CLOUD, TIER0_KIND: "remote" }],
  ["all-remote", [CLOUD], { TIER0_URL: CLOUD, TIER0_KIND: "remote", EMBEDDING_MODEL: "e" }],
])("the profile is %s, with embeddings from %j, under %j", (profile, urls, values) => {
  const settings = parseSettings(values);
  expect(profileOf(chatEndpoints(settings))).toBe(profile);
  expect(embeddingEndpoints(settings).map(({ url }) => url)).toEqual(urls);
});

test.each([
  [{}, [0, 1, 2]],
  [{ from: 1 }, [1, 2, 0]],
  [{ from: 3 }, [2, 1, 0]],
  [{ from: 2, atLeast: 1, atMost: 3 }, [2, 3, 1]],
  [{ atLeast: 3 }, []],
])("the climb %j tries %j", (climb, tiers) => expect(tiersOf(climb)).toEqual(tiers));

test("prefixes spread over the nodes, and losing a node moves only its own", () => {
  const nodes = chatEndpoints(parseSettings({ TIER0_URL: [NODE, CLOUD, OTHER].join() }));
  const prefixes = Array.from({ length: 60 }, (_, index) => `prefix ${index}`);
  const homes = (among) => prefixes.map((prefix) => rankNodes(among, prefix)[0].url);
  const [before, after] = [homes(nodes), homes(nodes.slice(1).reverse())];
  expect(new Set(before).size).toBe(3);
  expect(before.filter((home, index) => home !== after[index])).toEqual(before.filter((home) => home === NODE));
});
