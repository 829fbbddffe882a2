import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { parseSettings, SETTING_NAMES } from "../shared/settings.ts";
import { addMissingSecrets, readVariables } from "./dev-vars.ts";
import { PROJECT_ROOT } from "./project.ts";

const EXAMPLE = readFileSync(join(PROJECT_ROOT, ".dev.vars.example"), "utf8");
const RANDOM = expect.stringMatching(/^[0-9a-f]{64}$/);

let path: string;
beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "porch-vars-"));
  path = join(folder, ".dev.vars");
  return () => rmSync(folder, { recursive: true });
});

test("two first runs at once agree on one set of secrets, which only the owner can read", async () => {
  const added = await Promise.all([addMissingSecrets(path, {}), addMissingSecrets(path, {})]);
  expect(added.flat()).toEqual(["ADMIN_API_KEY", "JWT_SECRET", "NODE_API_KEY"]);
  expect(new Set(Object.values(readVariables(path, {}))).size).toBe(3);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("what the user wrote is kept, even with a BOM, CRLF and no final newline", async () => {
  const written = "\uFEFFADMIN_API_KEY='a #b $c'\r\n# mine\r\nJWT_SECRET=\r\nSHOP=corner";
  writeFileSync(path, written, { mode: 0o644 });
  await addMissingSecrets(path, {});
  expect(readFileSync(path, "utf8").startsWith(written)).toBe(true);
  expect(readVariables(path, {})).toEqual({
    ADMIN_API_KEY: "a #b $c",
    JWT_SECRET: RANDOM,
    NODE_API_KEY: RANDOM,
    SHOP: "corner",
  });
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("a one-off override is never written down", async () => {
  const environment = { ADMIN_API_KEY: "once", JWT_SECRET: "once", NODE_API_KEY: "once" };
  await addMissingSecrets(path, environment);
  expect(existsSync(path)).toBe(false);
  await addMissingSecrets(path, { ADMIN_API_KEY: "once", TIER0_MODEL: "once" });
  expect(readVariables(path, {})).toEqual({ JWT_SECRET: RANDOM, NODE_API_KEY: RANDOM });
});

test("the environment overrides and unsets settings, but the rest of it stays out of the Worker", () => {
  writeFileSync(path, "TIER0_MODEL=file\nTIER0_JOBS=all\nSHOP=file\nJWT_SECRET=kept\n");
  const environment = {
    TIER0_MODEL: "env",
    TIER0_JOBS: "",
    TIER0_KIND: "remote",
    SHOP: "env",
    JWT_SECRET: "",
    HOME: "/h",
  };
  expect(readVariables(path, environment)).toEqual({
    TIER0_MODEL: "env",
    TIER0_KIND: "remote",
    SHOP: "env",
    JWT_SECRET: "kept",
  });
});

test("a UTF-16 file is refused, not read as empty and appended to", async () => {
  writeFileSync(path, "ADMIN_API_KEY=mine\n", "utf16le");
  await expect(addMissingSecrets(path, {})).rejects.toThrow("not UTF-8");
});

test("the example lists every setting, with values that are valid", () => {
  const uncommented = EXAMPLE.replace(/^# (?=[A-Z0-9_]+=)/gm, "");
  const listed = [...uncommented.matchAll(/^([A-Z0-9_]+)=/gm)].map(([, name]) => name);
  // The higher tiers take tier 0's settings, and `porch start` sets those that begin with PORCH_.
  const kindsOf = (names) => [...new Set(names.map((name) => name.replace(/^TIER\d/, "TIER0")))].sort();
  expect(SETTING_NAMES).toEqual(expect.arrayContaining(listed));
  expect(kindsOf(listed)).toEqual(kindsOf(SETTING_NAMES.filter((name) => !name.startsWith("PORCH_"))));
  writeFileSync(path, uncommented);
  expect(() => parseSettings(readVariables(path, {}))).not.toThrow();
});
