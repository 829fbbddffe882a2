import * as fc from "fast-check";
import { expect, test } from "vitest";
import { place, shortfall, toEvict, totalOf } from "./budget.ts";
import { Residency } from "./residency.ts";

const GB = 1e9;
/** A model of four layers, with none to all of them on the GPU. */
const LAYERED = [0, 1, 2, 3, 4].map((layers) => ({ ram: (5 - layers) * GB, vram: layers * GB }));

test.each([
  [{ ram: 8, vram: 8 }, undefined, 4],
  [{ ram: 8, vram: 2.5 }, undefined, 2],
  [{ ram: 8, vram: 0 }, undefined, 0],
  [{ ram: 8, vram: 8 }, 1, 1],
  [{ ram: 8, vram: 8 }, 99, 4],
  [{ ram: 8, vram: 2 }, 3, undefined],
  [{ ram: 2, vram: 2 }, undefined, undefined],
])("with %j gigabytes and gpu_layers %s, the GPU gets %s", ({ ram, vram }, wanted, layers) => {
  expect(place(LAYERED, { ram: ram * GB, vram: vram * GB }, wanted)?.gpuLayers).toBe(layers);
});

test("a refusal gives both needs and both budgets", () => {
  expect(shortfall(LAYERED, { ram: 2 * GB, vram: 2.5 * GB })).toBe(
    "needs 3.0 GB of RAM and 2.0 GB of VRAM with 2 layers on the GPU, and the budget is 2.0 GB of RAM and 2.5 GB of VRAM",
  );
});

test("a model leaves only if it holds the kind of memory that is short", () => {
  const [onCpu, onGpu, newer] = [
    [4, 0],
    [1, 4],
    [1, 4],
  ].map(([ram, vram]) => ({ footprint: { ram, vram } }));
  const leaving = toEvict([onCpu, onGpu, newer], { ram: 1, vram: 2 }, { ram: 10, vram: 8, maxResident: 9 });
  expect(leaving).toHaveLength(1);
  expect(leaving[0]).toBe(onGpu);
});

test("in any order of events the budget holds, a model in use stays, and every request ends", async () => {
  const sizes = {
    a: { ram: 3, vram: 0 },
    b: { ram: 2, vram: 2 },
    c: { ram: 1, vram: 3 },
    d: { ram: 1, vram: 0 },
    broken: { ram: 1, vram: 1 },
  };
  const budget = { ram: 5, vram: 4, maxResident: 2 };
  const holds = fc.asyncProperty(
    fc.scheduler(),
    fc.array(fc.constantFrom(...Object.keys(sizes)), { maxLength: 12 }),
    async (scheduler, names) => {
      const loaded = new Set();
      const pause = () => scheduler.schedule(Promise.resolve());
      const residency = new Residency(budget, {
        async load(name) {
          expect(loaded.has(name)).toBe(false);
          const total = totalOf([...loaded.add(name)].map((one) => sizes[one]));
          expect([total.ram <= budget.ram, total.vram <= budget.vram, loaded.size <= budget.maxResident]).toEqual([
            true,
            true,
            true,
          ]);
          await pause();
          if (name === "broken" && loaded.delete(name)) throw new Error("broken");
        },
        unload: (name) => pause().then(() => loaded.delete(name)),
      });
      const request = async (name) => {
        await pause();
        const plan = () => pause().then(() => ({ footprint: sizes[name] }));
        return residency.use(name, plan, () => pause().then(() => loaded.has(name))).catch((error) => error.message);
      };
      expect(await scheduler.waitFor(Promise.all(names.map(request)))).toEqual(
        names.map((name) => (name === "broken" ? name : true)),
      );
    },
  );
  await fc.assert(holds, { seed: 1, numRuns: 300 });
});
