import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stdioServersIn } from "./mcp-files.ts";

function fileOf(crm) {
  const folder = mkdtempSync(join(tmpdir(), "porch-mcp-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "mcp.json");
  writeFileSync(path, JSON.stringify({ mcpServers: { crm } }));
  return path;
}

test("a bad file names itself and the key", () => {
  const file = fileOf({ command: "node", arg: [] });
  expect(() => stdioServersIn([file])).toThrow(`${file} cannot be used. mcpServers.crm: Unrecognized key: "arg"`);
});

test("two files share a server only if they would start the same process", () => {
  const file = fileOf({ command: "node", env: { KEY: "a" } });
  expect(stdioServersIn([file, fileOf({ command: "node", env: { KEY: "a" }, read: ["*"] })])).toHaveLength(1);
  expect(() => stdioServersIn([file, fileOf({ command: "node", env: { KEY: "b" } })])).toThrow("Rename one.");
});
