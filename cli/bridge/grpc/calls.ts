import { fromJson, type JsonObject } from "@bufbuild/protobuf";
import { ValueSchema } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError, type ConnectRouter, type HandlerContext } from "@connectrpc/connect";
import { CustomerId, describeIssues } from "../../../shared/api/fields.ts";
import { ApiError, PorchClient } from "../../../shared/client.ts";
import { messageOf } from "../../terminal.ts";
import { isWorkerDown } from "../outages.ts";
import { AgentService, ToolService } from "./generated/porch_pb.ts";

const THREAD = "thread-id";

const CODES = new Map([
  [400, Code.InvalidArgument],
  [401, Code.Unauthenticated],
  [403, Code.PermissionDenied],
  [404, Code.NotFound],
  [409, Code.Aborted],
  [413, Code.ResourceExhausted],
  [429, Code.ResourceExhausted],
]);

/** `ToolService` and `AgentService`. Each call reaches the Worker with its caller's key, since the bridge holds none. */
export function addCalls(router: ConnectRouter, url: string, defaultUsecase: string | undefined): void {
  const asCaller = <Answer>(context: HandlerContext, call: (client: PorchClient) => Promise<Answer>) =>
    call(new PorchClient(url, keyOf(context))).catch((error) => Promise.reject(statusOf(error)));
  // Before the body is read, so that a caller with no key cannot make the bridge hold one.
  const gated = { requestGate: (context: HandlerContext) => void keyOf(context) };

  router.service(
    ToolService,
    {
      async listTools({ usecase }, context) {
        const items = await asCaller(context, (client) => client.listTools(usecase || defaultUsecase));
        const tools = items.map(({ input_schema, output_schema, ...tool }) => ({
          ...tool,
          inputSchema: asJson(input_schema),
          outputSchema: asJson(output_schema),
        }));
        return { tools };
      },

      async callTool({ tool, args = {}, usecase, customerId }, context) {
        if (!tool) throw new ConnectError("tool: name one of those that ListTools gives.", Code.InvalidArgument);
        const caller = { usecase: usecase || defaultUsecase, ...metadataOf(context, customerId) };
        const answer = await asCaller(context, (client) => client.callTool(tool, args, caller));
        if (!answer.ok)
          return { ...answer, error: { ...answer.error, confirmation: answer.error.confirmation ?? undefined } };
        return { ...answer, result: fromJson(ValueSchema, asJson(answer).result ?? null) };
      },
    },
    gated,
  );

  router.service(
    AgentService,
    {
      async queryAgent(query, context) {
        const { customerId, threadId, idempotencyKey } = metadataOf(context, query.customerId);
        const request = {
          message: query.message,
          context: query.context || undefined,
          usecase: query.usecase || defaultUsecase,
          customer_id: customerId,
          thread_id: threadId,
        };
        const turn = await asCaller(context, (client) => client.chat(request, idempotencyKey));
        context.responseHeader.set(THREAD, turn.thread_id);
        return { reply: turn.reply, threadId: turn.thread_id, outcome: turn.outcome, turn: asJson(turn) };
      },
    },
    gated,
  );
}

function keyOf({ requestHeader }: HandlerContext): string {
  const key = /^Bearer +(.+)$/i.exec(requestHeader.get("authorization") ?? "")?.[1] ?? requestHeader.get("x-api-key");
  if (key && /^[\x20-\x7e]+$/.test(key)) return key;
  throw new ConnectError("Send your API key in the metadata, as `authorization: Bearer KEY`.", Code.Unauthenticated);
}

function metadataOf({ requestHeader }: HandlerContext, customerField: string) {
  const get = (name: string) => requestHeader.get(name) || undefined;
  const customerId = get("x-customer-id") ?? (customerField || undefined);
  if (customerField && customerField !== customerId) {
    throw new ConnectError(
      "customer_id and the metadata x-customer-id name different customers.",
      Code.InvalidArgument,
    );
  }
  const problem = CustomerId.optional().safeParse(customerId).error;
  if (problem) throw new ConnectError(describeIssues(problem, "customer_id"), Code.InvalidArgument);
  return { customerId, threadId: get(THREAD) ?? get("x-thread-id"), idempotencyKey: get("idempotency-key") };
}

function statusOf(error: unknown): ConnectError {
  const known = error instanceof ApiError ? CODES.get(error.status) : undefined;
  return new ConnectError(messageOf(error), known ?? (isWorkerDown(error) ? Code.Unavailable : Code.Internal));
}

/** Drops the `undefined` that optional fields may hold, which a Struct cannot. */
function asJson(value: object): JsonObject {
  return JSON.parse(JSON.stringify(value));
}
