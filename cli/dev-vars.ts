import { randomBytes } from "node:crypto";
import { appendFileSync, chmodSync, existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { lock } from "proper-lockfile";
import { SETTING_NAMES } from "../shared/settings.ts";
import { SHOP_SECRET } from "../shared/shop-api.ts";

export type Variables = Record<string, string>;

const SECRETS = ["ADMIN_API_KEY", "JWT_SECRET", "NODE_API_KEY"];
/** Made only once a bridge needs it. */
export const BRIDGE_SECRET = "MCP_BRIDGE_TOKEN";

/**
 * The file's variables with the environment laid over them. A blank one is left out, so `NAME= porch start` unsets
 * NAME for one run; a secret, which cannot be unset, then keeps the file's value.
 */
export function readVariables(path: string, environment: NodeJS.ProcessEnv): Variables {
  const file = parseEnv(readText(path));
  const variables: Variables = {};
  const shopSecrets = Object.keys(environment).filter((name) => SHOP_SECRET.test(name));
  for (const name of new Set([...SETTING_NAMES, ...shopSecrets, ...Object.keys(file)])) {
    const override = environment[name]?.trim();
    const value = [...SECRETS, BRIDGE_SECRET].includes(name) ? override || file[name] : (override ?? file[name]);
    if (value?.trim()) variables[name] = value.trim();
  }
  return variables;
}

/** Appends a random value for each secret that neither the file nor the environment has, and gives their names. */
export async function addMissingSecrets(
  path: string,
  environment: NodeJS.ProcessEnv,
  wanted = SECRETS,
): Promise<string[]> {
  const missing = () => {
    const variables = readVariables(path, environment);
    return wanted.filter((name) => !variables[name]);
  };
  if (missing().length === 0) return [];
  // Two first runs at once must end up with the same secrets.
  const release = await lock(path, {
    realpath: false,
    stale: 5000,
    retries: { retries: 80, factor: 1, minTimeout: 100 },
  });
  try {
    const names = missing();
    const text = readText(path);
    const lines = names.map((name) => `${name}=${randomBytes(32).toString("hex")}\n`);
    if (existsSync(path)) chmodSync(path, 0o600);
    appendFileSync(path, (text === "" || text.endsWith("\n") ? "" : "\n") + lines.join(""), { mode: 0o600 });
    return names;
  } finally {
    await release();
  }
}

function readText(path: string): string {
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (text.includes("\0")) throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return text.replace(/^\uFEFF/, "");
}
