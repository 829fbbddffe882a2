import { createHash, randomBytes } from "node:crypto";

/** The hex SHA-256 of the parts, which cannot run into one another. */
export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** An unguessable id such as `msg_3f9c…`. */
export function randomId(prefix: string, bytes = 12): string {
  return `${prefix}_${randomBytes(bytes).toString("hex")}`;
}

/** No 0, 1, I or O, which are misread over the phone. */
const READABLE = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/** An id for people to quote, such as `T-7K3QX9AB`, that is always the same for one key. */
export function readableId(prefix: string, key: string): string {
  const bytes = createHash("sha256").update(key).digest().subarray(0, 8);
  return `${prefix}-${[...bytes].map((byte) => READABLE[byte % READABLE.length]).join("")}`;
}
