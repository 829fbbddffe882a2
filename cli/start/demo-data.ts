import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RECORD_KINDS } from "../../shared/api/orders.ts";
import type { PorchClient } from "../../shared/client.ts";
import { findInputFiles } from "../input-files.ts";
import { messageOf } from "../terminal.ts";

/**
 * Loads `NAME/demo/` under `usecasesDir` for each wired use-case that has no marker yet and none of the owner's own
 * data. The marker is written last and an import updates by id, so a load that was cut short is simply done again.
 */
export async function loadDemoData(client: PorchClient, usecasesDir: string, markersDir: string): Promise<void> {
  for (const { name } of await client.usecases()) {
    const folder = join(usecasesDir, name, "demo");
    const marker = join(markersDir, name);
    if (!existsSync(folder) || existsSync(marker)) continue;
    await load(client, name, folder).catch((error: unknown) => {
      throw new Error(`Could not load ${folder}: ${messageOf(error)} To start without it, add --no-demo.`, {
        cause: error,
      });
    });
    mkdirSync(markersDir, { recursive: true });
    writeFileSync(marker, "");
  }
}

async function load(client: PorchClient, usecase: string, folder: string): Promise<void> {
  if ((await client.demoData(usecase)).has_own_data) return;
  console.error(`Loading the demo data for ${usecase}.`);
  for (const kind of RECORD_KINDS) {
    const file = join(folder, `${kind}.csv`);
    if (!existsSync(file)) continue;
    const [rejected] = (await client.importRecords(kind, readFileSync(file), { usecase, demo: true })).rejected;
    if (rejected) throw new Error(`${kind}.csv, row ${rejected.row}: ${rejected.reason}`);
  }
  const knowledge = join(folder, "knowledge");
  if (!existsSync(knowledge)) return;
  for (const { path, name } of findInputFiles([knowledge], [".md"]).files) {
    await client.uploadDocument(readFileSync(path), { usecase, source: name, demo: true });
  }
}
