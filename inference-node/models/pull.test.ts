import { mkdir, mkdtemp, readdir, readFile, rm, truncate, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type MockHub, startMockHub } from "../testing/mock-hub.ts";
import { llamaRepo } from "../testing/tiny-model.ts";
import { cacheDir, listModels, removeModel } from "./cache.ts";
import { pullDefaultModel } from "./defaults.ts";
import { fingerprint } from "./fingerprint.ts";
import { pullModel } from "./pull.ts";

const REF = "hf:acme/tiny:Q4_K_M";
const gguf = (fill: string) => Buffer.concat([Buffer.from("GGUF"), Buffer.alloc(9996, fill)]);
const WEIGHTS = gguf("0123456");
const QUICK = { retryDelayMs: 0 };
const cutForGood = (index: number) => ({ cut: index === 0 ? 4000 : 0 });

let hub: MockHub;
let dir: string;

beforeEach(async () => {
  hub = await startMockHub();
  hub.repos.set("acme/tiny", { "tiny-Q4_K_M.gguf": WEIGHTS, "tiny-Q8_0.gguf": gguf("8") });
  dir = await mkdtemp(join(tmpdir(), "porch-cache-"));
  vi.stubEnv("HF_ENDPOINT", hub.url);
  vi.stubEnv("HF_TOKEN", "");
  vi.stubEnv("PORCH_CACHE_DIR", dir);
});

afterEach(async () => {
  vi.unstubAllEnvs();
  await hub.close();
  await rm(dir, { recursive: true });
});

async function expectWhole(pulled: Promise<{ path: string }>, weights = WEIGHTS) {
  expect((await readFile((await pulled).path)).equals(weights)).toBe(true);
}

describe("a download", () => {
  test("that is cut continues from its last byte", async () => {
    hub.fault = () => ({ cut: 2000 });
    await expectWhole(pullModel(REF, QUICK));
    const offsets = hub.downloads.map(({ range }) => range);
    expect(offsets).toEqual([undefined, "bytes=2000-", "bytes=4000-", "bytes=6000-", "bytes=8000-"]);
  });

  test("that gives up leaves no model, says that it will resume, and does", async () => {
    hub.fault = cutForGood;
    await expect(pullModel(REF, QUICK)).rejects.toThrow(/4 kB already downloaded is kept.*will resume/);
    expect(await listModels()).toEqual([]);
    hub.fault = () => undefined;
    await expectWhole(pullModel(REF, QUICK));
    expect(hub.downloads.at(-1)?.range).toBe("bytes=4000-");
  });

  test.each(["stall", "reset"])("is made again after a %s", async (fault) => {
    hub.fault = (index) => (index === 0 ? { [fault]: 1000 } : undefined);
    await expectWhole(pullModel(REF, { ...QUICK, stallMs: 500 }));
  });

  test("outlasts a passing 503", async () => {
    hub.fault = (index) => (index < 2 ? { status: 503 } : undefined);
    await expectWhole(pullModel(REF, QUICK));
  });

  test("starts over, not appends, when the server ignores Range", async () => {
    hub.fault = (index) => (index === 0 ? { cut: 4000 } : { ignoreRange: true });
    await expectWhole(pullModel(REF, QUICK));
    expect(hub.downloads).toHaveLength(2);
  });

  test("does not loop for ever on a server that ignores Range and always cuts", async () => {
    hub.fault = () => ({ cut: 4000, ignoreRange: true });
    await expect(pullModel(REF, QUICK)).rejects.toThrow("stopped");
  });

  test("with the wrong hash is discarded", async () => {
    hub.fault = () => ({ corrupt: true });
    await expect(pullModel(REF, QUICK)).rejects.toThrow("does not match its published hash");
    expect(await listModels()).toEqual([]);
    hub.fault = () => undefined;
    await expectWhole(pullModel(REF, QUICK));
  });

  test("recovers by itself from damage in the bytes kept from an earlier run", async () => {
    hub.fault = (index) => ({ ...cutForGood(index), corrupt: true });
    await expect(pullModel(REF, QUICK)).rejects.toThrow("will resume");
    hub.fault = () => undefined;
    await expectWhole(pullModel(REF, QUICK));
  });

  test("is not joined to the start of a file that the hub has since replaced", async () => {
    hub.fault = cutForGood;
    await expect(pullModel(REF, QUICK)).rejects.toThrow("will resume");
    hub.fault = () => undefined;
    hub.repos.set("acme/tiny", { "tiny-Q4_K_M.gguf": gguf("new") });
    await expectWhole(pullModel(REF, QUICK), gguf("new"));
  });

  test("asked for twice at once happens once", async () => {
    await Promise.all([expectWhole(pullModel(REF)), expectWhole(pullModel(REF))]);
    expect(hub.downloads).toHaveLength(1);
  });

  test("is not blocked by the lock of a killed process", async () => {
    const lock = join(dir, "models/acme/tiny/Q4_K_M.lock");
    await mkdir(lock, { recursive: true });
    await utimes(lock, 0, 0);
    await expectWhole(pullModel(REF));
  });

  test("carries HF_TOKEN", async () => {
    vi.stubEnv("HF_TOKEN", "mirror-token");
    await pullModel(REF);
    const sent = [...hub.listings, ...hub.downloads].map(({ authorization }) => authorization);
    expect(sent).toEqual(["Bearer mirror-token", "Bearer mirror-token"]);
  });

  test("of a split GGUF gets every part and gives the first", async () => {
    const parts = ["big-Q8_0-00001-of-00002.gguf", "big-Q8_0-00002-of-00002.gguf"];
    hub.repos.set("acme/big", { [`Q8_0/${parts[1]}`]: gguf("2"), [`Q8_0/${parts[0]}`]: gguf("1") });
    const onProgress = vi.fn();
    const { path } = await pullModel("hf:acme/big:q8_0", { onProgress });
    expect(basename(path)).toBe(parts[0]);
    expect(await readdir(dirname(path))).toEqual([...parts, "porch-model.json"]);
    expect(onProgress).toHaveBeenLastCalledWith(expect.objectContaining({ done: 20_000, total: 20_000 }));
  });
});

describe("a failure says what to do", () => {
  test.each([
    ["hf:acme/gated:Q4_K_M", /answered 403.*HF_TOKEN/],
    ["hf:acme/tiny:Q4_K", /Choose one of: Q4_K_M, Q8_0/],
    ["hf:acme/tiny", /name a quantization/],
    ["missing.gguf", /no model file at/],
    [import.meta.filename, /not a GGUF/],
  ])("for %s", async (ref, advice) => {
    await expect(pullModel(ref)).rejects.toThrow(advice);
    expect(await readdir(dir)).toEqual([]);
  });

  test("with no network", async () => {
    await hub.close();
    await expect(pullModel(REF)).rejects.toThrow(/could not be reached.*Check the network/);
  });

  test("when the cache cannot be written", async () => {
    await writeFile(join(dir, "models"), "");
    await expect(pullModel(REF)).rejects.toThrow("PORCH_CACHE_DIR");
  });

  test("for another architecture, before its weights are downloaded", async () => {
    hub.repos.set("acme/other", llamaRepo({ architectures: ["MambaForCausalLM"] }));
    await expect(pullModel("hf:acme/other")).rejects.toThrow(/MambaForCausalLM.*convert_hf_to_gguf\.py.*path\.$/);
    expect(hub.downloads.filter(({ path }) => path.endsWith(".safetensors"))).toEqual([]);
  });
});

describe("the cache", () => {
  test("serves a model with no request, by reference or by path, under its real name", async () => {
    const model = await pullModel(REF);
    expect(model.name).toBe("acme/tiny:Q4_K_M");
    expect([await pullModel(REF), await pullModel(model.path)]).toEqual([model, model]);
    expect(hub.listings).toHaveLength(1);
  });

  test("fetches a truncated model again", async () => {
    await truncate((await pullModel(REF)).path, 100);
    await expectWhole(pullModel(REF));
  });

  test("keeps an import's GGUF and drops its sources", async () => {
    hub.repos.set("acme/llama", llamaRepo());
    const { path } = await pullModel("hf:acme/llama");
    expect(await readdir(dirname(path))).toEqual(["llama-Q8_0.gguf", "porch-model.json"]);
  });

  test("removes one quantization, and never a file given by path", async () => {
    await pullModel(REF);
    const kept = await pullModel("hf:acme/tiny:Q8_0");
    await removeModel(REF);
    await expect(removeModel(REF)).rejects.toThrow("not in the cache");
    await expect(removeModel(kept.path)).rejects.toThrow("Only an hf: reference");
    expect(await listModels()).toEqual([{ ...kept, bytes: 10_000 }]);
  });

  test("lies under XDG_CACHE_HOME unless PORCH_CACHE_DIR is set", () => {
    vi.stubEnv("XDG_CACHE_HOME", join(dir, "xdg"));
    expect(cacheDir()).toBe(dir);
    vi.stubEnv("PORCH_CACHE_DIR", "");
    expect(cacheDir()).toBe(join(dir, "xdg/porch"));
  });
});

describe("the default chat model", () => {
  const FALLBACK = "HuggingFaceTB/SmolLM2-135M-Instruct";
  const publishDefault = () => hub.repos.set("unsloth/Qwen3-4B-Instruct-2507-GGUF", { "Qwen3-Q4_K_M.gguf": WEIGHTS });
  const pull = async () => {
    const notices: string[] = [];
    const { name } = await pullDefaultModel("chat", { ...QUICK, onNotice: (notice) => notices.push(notice) });
    return { name, notice: notices.join() };
  };
  beforeEach(() => void hub.repos.set(FALLBACK, llamaRepo()));

  test("falls back with a notice when refused, and takes over once it can be had", async () => {
    expect(await pull()).toEqual({ name: FALLBACK, notice: expect.stringMatching(/403.*Falling back/s) });
    publishDefault();
    expect(await pull()).toEqual({ name: "unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M", notice: "" });
  });

  test("says that a cut download will resume", async () => {
    await pull();
    publishDefault();
    hub.downloads.length = 0;
    hub.fault = cutForGood;
    expect(await pull()).toEqual({ name: FALLBACK, notice: expect.stringContaining("will resume") });
  });

  test("tries a silent network once, then uses the cached fallback", async () => {
    await pull();
    hub.listings.length = 0;
    hub.silent = true;
    expect(await pull()).toEqual({ name: FALLBACK, notice: expect.stringContaining("could not be reached") });
    expect(hub.listings).toHaveLength(1);
  });
});

describe("a fingerprint", () => {
  test("follows the content, not the name", async () => {
    const [a, b] = [join(dir, "a.gguf"), join(dir, "b.gguf")];
    await Promise.all([writeFile(a, WEIGHTS), writeFile(b, WEIGHTS)]);
    expect(await fingerprint(a)).toBe(await fingerprint(b));
    await writeFile(b, gguf("same size"));
    await utimes(b, 1, 1);
    expect(await fingerprint(a)).not.toBe(await fingerprint(b));
  });

  test("is remembered, not computed again, for an unchanged file", async () => {
    const { path } = await pullModel(REF);
    await fingerprint(path);
    const record = join(dir, "digests", (await readdir(join(dir, "digests")))[0]);
    await writeFile(record, JSON.stringify({ ...JSON.parse(await readFile(record, "utf8")), sha256: "remembered" }));
    expect(await fingerprint(path)).toBe("fp_remembered");
  });
});
