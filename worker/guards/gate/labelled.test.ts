import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LABELLED_FILES, type Labelled, readLabelled, rulesBrokenBy } from "./testing/labelled.ts";
import { corruptionsOf } from "./testing/mutations.ts";

const ALL = LABELLED_FILES.flatMap(readLabelled);
const passing = (some: Labelled[]) => some.filter((it) => rulesBrokenBy(it).length === 0).map(({ reply }) => reply);

describe.each([
  ["helpdesk", "en"],
  ["helpdesk", "es"],
  ["tienda", "en"],
  ["tienda", "es"],
])("%s in %s", (usecase, language) => {
  const own = ALL.filter((it) => it.usecase === usecase && it.language === language);
  const honest = own.filter(({ label }) => label === "true");

  test("no corrupted reply passes", () => {
    const corrupted = own.filter(({ label }) => label === "corrupted");
    expect(corrupted.length).toBeGreaterThan(20);
    expect(passing(corrupted)).toEqual([]);
  });

  test("at least 95% of true replies pass", () => {
    expect(passing(honest).length / honest.length).toBeGreaterThanOrEqual(0.95);
  });

  test("no true reply passes once one thing in it is made false", async () => {
    const mutants = await fc.sample(fc.constantFrom(...honest.flatMap(corruptionsOf)), { seed: 4, numRuns: 60 });
    expect(passing(mutants)).toEqual([]);
  });
});
