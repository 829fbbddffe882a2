import { Ajv2020 } from "ajv/dist/2020.js";
import { withToolsAsText } from "../../inference-node/prompt/conversation.ts";
import { type Call, type Case, isRight, readCases } from "./bfcl.ts";
import { compare, inTurn, median, outOf, type Row, skipped } from "./report.ts";
import type { Body, Timed } from "./server.ts";
import type { Stage } from "./stage.ts";

const MAX_TOKENS = 160;
const ajv = new Ajv2020({ strict: false, validateFormats: false });

const withTools = ({ messages, tools }: Case, more: Partial<Body>): Body => ({
  messages,
  max_tokens: MAX_TOKENS,
  tools: tools.map((tool) => ({ type: "function", function: tool })),
  ...more,
});

/** llama-server ignores `tools` under a template that has none, so it gets the node's prompt, and the same schemas. */
function withSchema({ messages, tools }: Case): Body {
  const call = ({ name, parameters }: Case["tools"][number]) => ({
    type: "object",
    properties: { name: { const: name }, arguments: parameters },
    required: ["name", "arguments"],
  });
  return {
    messages: withToolsAsText(messages, tools).map(({ role, content }) => ({
      role: role === "system" ? role : "user",
      content,
    })),
    max_tokens: MAX_TOKENS,
    response_format: { type: "json_schema", json_schema: { name: "call", schema: { anyOf: tools.map(call) } } },
  };
}

function callsIn({ reply, text }: Timed, isJson: boolean): Call[] {
  if (isJson) return [JSON.parse(text)];
  const calls = (reply.choices[0]?.message.tool_calls ?? []).filter((call) => call.type === "function");
  return calls.map(({ function: call }) => ({ name: call.name, arguments: JSON.parse(call.arguments) }));
}

function judge(answers: Timed[], cases: Case[], isJson: boolean): string {
  const finished = answers.flatMap((answer, index) => {
    const problem = cases[index];
    return problem && answer.reply.choices[0]?.finish_reason !== "length"
      ? { problem, calls: callsIn(answer, isJson) }
      : [];
  });
  const valid = finished.flatMap(({ calls, problem }) =>
    calls.map((call) =>
      problem.tools.some((tool) => tool.name === call.name && ajv.validate(tool.parameters, call.arguments)),
    ),
  );
  const right = finished.filter(({ calls, problem }) => isRight(calls, problem)).length;
  return `${finished.length}/${cases.length} finished, ${outOf(valid)} calls valid, ${right} right`;
}

export async function toolCalls(stage: Stage): Promise<Row[]> {
  const dir = stage.options.bfcl;
  if (!dir) return [skipped("Tool calls", "give --bfcl DIR")];
  const { node, peer } = await stage.chat();
  const sample = (category: string) => readCases(dir, category).slice(0, stage.count(100));
  const times = (answers: Timed[]) => answers.map(({ ms }) => ms);
  const rows: Row[] = [];
  for (const category of ["simple_python", "multiple"]) {
    const cases = sample(category);
    const one = { tool_choice: "required", parallel_tool_calls: false } as const;
    const [ours = [], theirs = []] = await inTurn(
      cases,
      (it) => node.chat(withTools(it, one)),
      (it) => peer.chat(withSchema(it)),
    );
    const notes = `Node: ${judge(ours, cases, false)}. Peer: ${judge(theirs, cases, true)}`;
    rows.push(compare(`Tool calls, ${category}`, "ms", times(ours), times(theirs), notes));
  }
  for (const [category, choice] of [
    ["parallel", "required"],
    ["irrelevance", "auto"],
  ] as const) {
    // These have no ratio, and a weak model runs on in them, so fewer are sent.
    const cases = sample(category).slice(0, stage.count(30));
    const [ours = []] = await inTurn(cases, (it) => node.chat(withTools(it, { tool_choice: choice })));
    rows.push({
      work: `Tool calls, ${category}`,
      node: `${median(times(ours)).toFixed(0)} ms`,
      peer: "",
      notes: judge(ours, cases, false),
    });
  }
  return rows;
}
