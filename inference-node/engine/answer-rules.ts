import { ApiError } from "../api-error.ts";
import { UnsupportedSchema } from "../constraint/keywords.ts";
import { either, type Rule } from "../constraint/rule.ts";
import { readSchema } from "../constraint/schema.ts";
import type { Property, Schema } from "../constraint/shapes.ts";
import { COMPACT_JSON, SPACED_JSON, ValueRules } from "../constraint/value-rule.ts";
import type { Message } from "../prompt/conversation.ts";
import type { Tool } from "../prompt/describe-tool.ts";
import { Recent } from "../recent.ts";
import { answerRule, type Calls } from "../tools/answer-rule.ts";
import type { Callable, CallSyntax } from "../tools/syntax.ts";
import type { ChatRequest } from "./protocol.ts";

const MAX_SCHEMA_CHARACTERS = 200_000;
const NO_ARGUMENTS = { type: "object", properties: {} };

const schemas = new Recent<Schema>(256);

/** What a request's response format and tools allow its answer to be. Throws a 400 for a schema that cannot be met. */
export function rulesFor(request: ChatRequest, syntax: CallSyntax): { rule?: Rule; calls?: Calls; hasFormat: boolean } {
  const { format, messages, tools } = request;
  const schema = format && "schema" in format ? read(format.schema, "response_format") : undefined;
  const content = schema && jsonRule(schema, messages);
  if (!request.calls) return { rule: content, hasFormat: content !== undefined };

  const { names, ...limits } = request.calls;
  const callables = tools.flatMap((tool, index) => (names.includes(tool.name) ? callable(tool, index) : []));
  const calls = { ...limits, syntax, tools: callables.map((tool) => ({ ...tool, rule: syntax.rule(tool) })) };
  return { rule: answerRule(calls, content), calls, hasFormat: content !== undefined };
}

/**
 * JSON on one line, with a space after each colon and comma. A model that has been shown the object in its prompt
 * picks a layout itself, in its first few tokens, because its choices then depend on how closely it can follow.
 */
function jsonRule(schema: Schema, messages: Message[]): Rule {
  const spaced = new ValueRules(SPACED_JSON);
  const isShown = ({ name }: Property) => messages.some(({ content }) => content.includes(`${JSON.stringify(name)}:`));
  const shown = schema.shapes
    .filter((shape) => shape.kind === "object")
    .filter((shape) => shape.properties.some(isShown));
  const compact = new ValueRules(COMPACT_JSON);
  const layouts = shown.flatMap((shape) => [
    compact.ofShape(shape),
    compact.object(shape, { open: "{\n  ", comma: ",", close: "}" }),
    spaced.object(shape, { open: "{\n  ", comma: ",\n  ", close: "\n}" }),
  ]);
  return either(spaced.of(schema), ...layouts);
}

function callable({ name, parameters = {} }: Tool, index: number): Callable {
  const param = `tools.${index}.function.parameters`;
  const schema = read(Object.keys(parameters).length === 0 ? NO_ARGUMENTS : parameters, param);
  const shapes = schema.shapes.filter((shape) => shape.kind === "object");
  if (shapes.length > 0) return { name, shapes };
  throw new ApiError(400, "unsupported_schema", `${param}: its "type" must be "object".`, param);
}

function read(document: unknown, param: string): Schema {
  try {
    const text = JSON.stringify(document);
    if (text.length > MAX_SCHEMA_CHARACTERS)
      throw new UnsupportedSchema("#", `it has over ${MAX_SCHEMA_CHARACTERS} characters`);
    return schemas.get(text, () => readSchema(document));
  } catch (error) {
    if (!(error instanceof UnsupportedSchema)) throw error;
    throw new ApiError(400, "unsupported_schema", `${param}: ${error.message}`, param);
  }
}
