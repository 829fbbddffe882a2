import { MAX_MESSAGE_CHARACTERS } from "../../shared/api/chat.ts";
import type { ToolAnswer } from "../../shared/api/tools.ts";
import type { Caller } from "../http/context.ts";
import { ApiError } from "../http/errors.ts";
import { accept, sendAndWait } from "../http/messaging.ts";
import { refusal, type ToolRequest } from "./request.ts";

/** Puts a use-case's write to its guard and then to the customer, as a turn of their thread. It never carries one out. */
export async function proposeWrite(caller: Caller, request: ToolRequest, args: unknown): Promise<ToolAnswer> {
  const { tool, usecase, threadId, customerId } = request;
  const text = `${tool} ${JSON.stringify(args)}`;
  if (text.length > MAX_MESSAGE_CHARACTERS) {
    const message = `arguments: those of a write must be at most ${MAX_MESSAGE_CHARACTERS} characters of JSON`;
    return refusal(tool, { code: "invalid_arguments", message });
  }
  try {
    const body = { message: text, usecase, thread_id: threadId, customer_id: customerId };
    const { sender, message } = await accept(caller, body);
    const { reply, confirmation } = await sendAndWait(caller, sender, { ...message, call: { tool, args } });
    if (!confirmation) return refusal(tool, { code: "refused", message: reply });
    return refusal(tool, { code: "confirmation_required", message: reply, confirmation });
  } catch (error) {
    if (error instanceof ApiError) return refusal(tool, { code: error.code, message: error.message });
    throw error;
  }
}
