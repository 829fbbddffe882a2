import { idText, malformed, type Received, type Reply, readMessage, writeReply } from "./messages.ts";

type Fields = Record<string, string>;

/** An entry holds the whole message in its only field, or has the fields `id`, `tool` and `args`. */
function envelopeOf(fields: Fields): string | undefined {
  const [only, ...others] = Object.keys(fields);
  return others.length === 0 && only !== "id" && only !== "tool" ? only : undefined;
}

export function readEntry(fields: Fields): Received {
  const envelope = envelopeOf(fields);
  if (envelope !== undefined) return readMessage(Buffer.from(fields[envelope] ?? ""));
  const { id, args = "{}", ...rest } = fields;
  try {
    return readMessage(Buffer.from(JSON.stringify({ id, ...rest, args: JSON.parse(args) })));
  } catch {
    return malformed(JSON.stringify(id ?? null), 'args: must be JSON, such as {"a":2,"b":3}');
  }
}

/** The answer, in the form that its request had. */
export function writeEntry(request: Fields, reply: Reply): Fields {
  const envelope = envelopeOf(request);
  if (envelope !== undefined) return { [envelope]: writeReply(reply) };
  const { id, outcome } = reply;
  const [field, detail] = outcome.ok ? ["result", outcome.result] : ["error", outcome.error];
  return { id: id === "null" ? "" : idText(id), ok: String(outcome.ok), [field]: JSON.stringify(detail) };
}
