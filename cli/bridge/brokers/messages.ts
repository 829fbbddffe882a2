import { createHash } from "node:crypto";
import { z } from "zod";
import { describeIssues, Name } from "../../../shared/api/fields.ts";
import { MAX_CALL_BYTES, type ToolError } from "../../../shared/api/tools.ts";

const MAX_ID_CHARACTERS = 1024;

/** A request's id as JSON text, so that a 64-bit number goes back with every digit. `null` where none was readable. */
export type IdJson = string;

export type Outcome = { ok: true; result: unknown } | { ok: false; error: ToolError };

export interface Call {
  id: IdJson;
  tool: string;
  args: unknown;
  usecase: string | undefined;
}

export interface Reply {
  id: IdJson;
  outcome: Outcome;
}

/** What a message asks for or, when it is malformed, its answer. */
export type Received = Call | Reply;

const Id = z.union(
  [z.string().min(1).max(MAX_ID_CHARACTERS), z.number()],
  `must be a number, or a string of 1 to ${MAX_ID_CHARACTERS} characters`,
);

const Message = z.object(
  {
    id: Id,
    tool: z.string("must be the name of a tool").min(1).max(256),
    args: z.unknown().optional(),
    usecase: Name.nullish(),
    customer_id: z.null("a broker message cannot name a customer. Use REST, MCP or gRPC").optional(),
  },
  "must be a JSON object with id, tool and args",
);

export const failure = (code: string, message: string): Outcome => ({ ok: false, error: { code, message } });

export const malformed = (id: IdJson, message: string): Reply => ({ id, outcome: failure("invalid_request", message) });

/** Reads `{id, tool, args}`. It never throws. */
export function readMessage(bytes: Uint8Array): Received {
  if (bytes.length > MAX_CALL_BYTES) {
    const outcome = failure("too_large", `The message has ${bytes.length} bytes, and the limit is ${MAX_CALL_BYTES}.`);
    return { id: leadingId(bytes), outcome };
  }
  let text: string;
  let json: unknown;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    json = JSON.parse(text);
  } catch {
    return malformed(leadingId(bytes), "The message is not JSON in UTF-8. Send {id, tool, args}.");
  }
  const given = z.object({ id: Id }).safeParse(json).data?.id;
  let id = JSON.stringify(given ?? null);
  try {
    // Both throw on JSON that is nested some thousands deep.
    JSON.stringify(json);
    if (typeof given === "number" && !Number.isSafeInteger(given)) id = sourceOfId(text) ?? id;
  } catch {
    return malformed(id, "The message is nested too deeply.");
  }
  const message = Message.safeParse(json);
  if (!message.success) return malformed(id, describeIssues(message.error, "message"));
  const { tool, args, usecase } = message.data;
  return { id, tool: tool.toWellFormed(), args: args ?? {}, usecase: usecase ?? undefined };
}

export function writeReply({ id, outcome }: Reply): string {
  return `{"id":${id},${JSON.stringify(outcome).slice(1)}`;
}

/** The id as its sender would write it outside JSON. */
export function idText(id: IdJson): string {
  return id.startsWith('"') ? JSON.parse(id) : id;
}

/** The id itself where a header can carry it, and otherwise its hash. */
export function idempotencyKey(id: IdJson): string {
  const text = idText(id);
  return /^[\x21-\x7e]{1,255}$/.test(text) ? text : `sha256:${createHash("sha256").update(id).digest("hex")}`;
}

function sourceOfId(text: string): string | undefined {
  const sources = new Map<unknown, string | undefined>();
  const root = JSON.parse(text, function (this: unknown, key, value, context?: { source?: string }) {
    if (key === "id") sources.set(this, context?.source);
    return value;
  });
  return sources.get(root);
}

/** The id of a message that cannot be parsed, if that is its first field. */
function leadingId(bytes: Uint8Array): IdJson {
  const start = new TextDecoder().decode(bytes.subarray(0, MAX_ID_CHARACTERS));
  const [, id = "null"] = /^\s*\{\s*"id"\s*:\s*("(?:[^"\\]|\\.)*"|[-+.\deE]+)\s*[,}]/.exec(start) ?? [];
  try {
    return Id.safeParse(JSON.parse(id)).success ? id : "null";
  } catch {
    return "null";
  }
}
