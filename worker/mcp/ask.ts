import { z } from "zod";
import { ChatRequest, Turn } from "../../shared/api/chat.ts";
import { describeIssues } from "../../shared/api/fields.ts";
import type { ToolAnswer, ToolInfo } from "../../shared/api/tools.ts";
import type { LoadedUsecase } from "../agent/registry.ts";
import type { Caller } from "../http/context.ts";
import { jsonSchemaOf } from "../toolbox/json-schema.ts";
import { IdempotencyKey, refusal, type Visit } from "../toolbox/request.ts";
import { withTurn } from "../toolbox/with-turn.ts";

const Question = z.object({
  ...ChatRequest.omit({ usecase: true }).shape,
  idempotency_key: IdempotencyKey.nullish().describe("Makes it safe to send the same message again."),
});

export const askName = ({ name }: LoadedUsecase) => `ask_${name.replace(/[^\w-]/g, "_")}`;

let schemas: Pick<ToolInfo, "input_schema" | "output_schema"> | undefined;

/** A use-case as a tool. */
export function describeAsk(usecase: LoadedUsecase): ToolInfo {
  schemas ??= { input_schema: jsonSchemaOf(Question, "input"), output_schema: jsonSchemaOf(Turn, "output") };
  const description =
    `${usecase.description} Send the customer's own words, and the thread_id of the last answer to go on. ` +
    "When the outcome is awaiting_confirmation, put the reply to the customer and send what they answer.";
  return { name: askName(usecase), description, effect: "write", ...schemas };
}

/** One turn of a chat. Where a header and an argument both name the customer, they must agree. */
export async function ask(visitor: Caller & Visit, usecase: LoadedUsecase, args: unknown): Promise<ToolAnswer> {
  const tool = askName(usecase);
  const refuse = (code: string, message: string) => refusal(tool, { code, message });
  if (!visitor.principal.scopes.includes("chat")) return refuse("forbidden", `${tool} needs the chat scope.`);
  const question = Question.safeParse(args);
  if (!question.success) return refuse("invalid_arguments", describeIssues(question.error, "arguments"));

  const { idempotency_key, thread_id, customer_id, ...rest } = question.data;
  // The header is the operator's, while the arguments are written by a model that the customer can talk to.
  const customerId = visitor.customerId ?? customer_id;
  if ((customer_id ?? customerId) !== customerId)
    return refuse("forbidden", "customer_id: this connection speaks for another customer. Leave it out.");
  const caller = { ...visitor, idempotencyKey: idempotency_key ?? visitor.idempotencyKey };
  const body = { ...rest, usecase: usecase.name, thread_id: thread_id ?? visitor.threadId, customer_id: customerId };
  return withTurn(caller, { tool, body }, (result) => ({ ok: true, tool, result }));
}
