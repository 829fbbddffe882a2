import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { mockWorker } from "../testing/mock-worker.ts";
import { loadDemoData } from "./demo-data.ts";

test("a load that was cut short is finished next time, and then never repeated or laid over real data", async () => {
  const root = mkdtempSync(join(tmpdir(), "porch-demo-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of [
    "shop/demo/orders.csv",
    "shop/demo/products.csv",
    "shop/demo/knowledge/a&b.md",
    "unwired/demo/orders.csv",
  ]) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), "text");
  }
  let uploadStatus = 500;
  const demo = { usecase: "shop", orders: 0, products: 0, documents: 0, has_own_data: false };
  const { client, requests } = await mockWorker((request) => {
    if (request.includes("/v1/usecases")) return [200, { items: [{ name: "shop", description: "", suggestions: [] }] }];
    if (request.includes("/v1/demo")) return [200, demo];
    if (request.includes("/v1/data")) return [200, { imported: 1, rejected: [] }];
    return [uploadStatus, { source: "a&b.md", chunks: 1 }];
  });
  const load = async () => {
    requests.length = 0;
    await loadDemoData(client, root, join(root, "markers"));
    return requests.filter((request) => request.startsWith("POST"));
  };

  await expect(load()).rejects.toThrow("--no-demo");
  uploadStatus = 200;
  expect(await load()).toEqual([
    "POST /v1/data/orders?usecase=shop&demo=true",
    "POST /v1/data/products?usecase=shop&demo=true",
    "POST /v1/knowledge?usecase=shop&source=a%26b.md&demo=true",
  ]);
  expect(await load()).toEqual([]);

  rmSync(join(root, "markers"), { recursive: true });
  demo.has_own_data = true;
  expect(await load()).toEqual([]);
});
