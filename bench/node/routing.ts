import { compare, inTurn, outOf, type Row } from "./report.ts";
import type { Body, Timed } from "./server.ts";
import type { Stage } from "./stage.ts";
import { labelledMessages } from "./texts.ts";

type Fields = Record<string, (string | number | boolean)[]>;

const INTENTS =
  "order_status refund_request order_problem order_change policy_question complaint human_request other_request smalltalk unknown".split(
    " ",
  );

const SCHEMAS: Record<string, Fields> = {
  "3 fields": {
    team: ["billing", "shipping", "returns", "general"],
    mood: ["calm", "confused", "upset"],
    action: ["answer", "ask", "escalate"],
  },
  "4 fields": { intent: INTENTS, risk: ["low", "medium", "high"], language: ["en", "es"], needs_human: [true, false] },
  "6 fields": {
    topic: ["order", "payment", "product", "account", "other"],
    sentiment: ["positive", "neutral", "negative"],
    priority: [1, 2, 3],
    channel: ["chat", "email", "phone"],
    mentions_order: [true, false],
    next_step: ["look_up_order", "search_policy", "open_ticket", "hand_off"],
  },
};

const FOUR = SCHEMAS["4 fields"] ?? {};
const TASK = "You route messages for an online shop. Read the customer's message and answer in JSON";

function listing(fields: Fields): string {
  const lines = Object.entries(fields).map(([name, values]) => `- ${name}: ${values.join(", ")}`);
  return `${TASK} with these fields:\n${lines.join("\n")}`;
}

const EXAMPLES = [
  ["it arrived broken", "order_problem", "medium", false],
  ["can I return shoes?", "policy_question", "low", false],
  ["track order 55", "order_status", "low", false],
  ["get me a manager", "human_request", "high", true],
].map(
  ([text, intent, risk, needs_human]) => `${text} -> ${JSON.stringify({ intent, risk, language: "en", needs_human })}`,
);

/** The same fields under other prompts. Told nothing of them, a small model is guessing, and any rounding tips it. */
const CASES = [
  ...Object.entries(SCHEMAS).map(([label, fields]) => ({ label, fields, system: listing(fields) })),
  {
    label: "4 fields with worked examples",
    fields: FOUR,
    system: [listing(FOUR), "Examples:", ...EXAMPLES].join("\n"),
  },
  { label: "4 fields that the prompt never names", fields: FOUR, system: `${TASK}.` },
];

export function routeRequest(message: string, fields = FOUR, system = listing(fields)): Body {
  const names = Object.keys(fields);
  const properties = Object.fromEntries(Object.entries(fields).map(([name, values]) => [name, { enum: values }]));
  const schema = { type: "object", properties, required: names, additionalProperties: false };
  return {
    messages: [
      { role: "system", content: system },
      { role: "user", content: message },
    ],
    max_tokens: 200,
    response_format: { type: "json_schema", json_schema: { name: "route", strict: true, schema } },
  };
}

function compactGrammar(fields: Fields): string {
  const literal = (value: unknown) => JSON.stringify(JSON.stringify(value));
  const members = Object.entries(fields).map(
    ([name, values]) => `${literal(name)} ":" (${values.map(literal).join(" | ")})`,
  );
  return `root ::= "{" ${members.join(' "," ')} "}"`;
}

function chosen({ text }: Timed, name: string): unknown {
  try {
    return JSON.parse(text)[name];
  } catch {
    return undefined;
  }
}

/** A call with several enum fields, against the peer under the same schema and under a grammar with no whitespace. */
export async function routing(stage: Stage): Promise<Row[]> {
  const { node, peer } = await stage.chat();
  const messages = labelledMessages(stage.count(40));
  const rows: Row[] = [];
  for (const { label, fields, system } of CASES) {
    const request = ({ text }: { text: string }) => routeRequest(text, fields, system);
    const compact = (message: { text: string }) => ({
      ...request(message),
      response_format: undefined,
      grammar: compactGrammar(fields),
    });
    for (const server of [node, peer]) await server.chat(request({ text: "Good morning" }));
    // The peer gets a message in its second form only after other messages, or its cache would hold the whole prompt.
    const [ours = [], theirs = []] = await inTurn(
      messages,
      (one) => node.chat(request(one)),
      (one) => peer.chat(request(one)),
    );
    const [compacts = []] = await inTurn(messages, (one) => peer.chat(compact(one)));

    const right = (answers: Timed[]) =>
      outOf(answers.map((answer, index) => chosen(answer, "intent") === messages[index]?.intent));
    const agreeing = (these: Timed[], those: Timed[]) =>
      outOf(
        these.flatMap((one, index) =>
          Object.keys(fields).map((name) => chosen(one, name) === chosen(those[index] ?? one, name)),
        ),
      );
    const row = (work: string, answers: Timed[], more: string) => {
      const accuracy = fields.intent ? `; right intent: node ${right(ours)}, peer ${right(answers)}` : "";
      const times = (list: Timed[]) => list.map(({ ms }) => ms);
      return compare(
        work,
        "ms",
        times(ours),
        times(answers),
        `Same choice in ${agreeing(ours, answers)} fields${more}${accuracy}`,
      );
    };
    rows.push(row(`Routing, ${label}`, theirs, ""));
    rows.push(
      row(
        `Routing, ${label}, peer with a compact grammar`,
        compacts,
        `, and the peer with itself in ${agreeing(theirs, compacts)}`,
      ),
    );
  }
  return rows;
}
