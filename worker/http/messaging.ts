import type { ChatRequest, Turn } from "../../shared/api/chat.ts";
import type { NewMessage } from "../agent/message.ts";
import { idempotency } from "../db/idempotency.ts";
import { digest, randomId } from "../ids.ts";
import { withThread } from "../objects/addresses.ts";
import type { Refusal, Sender } from "../objects/thread/admission.ts";
import { type AppContext, tenantOf } from "./context.ts";
import { ApiError, notFound } from "./errors.ts";

/** A job's id holds its thread's, so that finding a job costs no table. */
export const toJobId = (threadId: string, messageId: string) =>
  `${messageId}-${Buffer.from(threadId).toString("base64url")}`;

export function fromJobId(jobId: string): { threadId: string; messageId: string } {
  const [, messageId, thread] = /^(\w+?)-([\w-]+)$/.exec(jobId) ?? [];
  if (!messageId || !thread) throw notFound("job");
  return { messageId, threadId: Buffer.from(thread, "base64url").toString() };
}

export function refusalError(refusal: Refusal): ApiError {
  switch (refusal) {
    case "not_found":
      return notFound("thread or confirmation");
    case "other_usecase":
      return new ApiError(409, "conflict", "usecase: this thread belongs to another use-case");
    case "erasing":
      return new ApiError(409, "conflict", "thread_id: this thread is being erased");
    case "full":
      return new ApiError(429, "thread_busy", "This thread has too many messages waiting. Send it again shortly.");
  }
}

/** The caller, addressing a thread that exists: a token reaches its customer's, and a key any of its tenant's. */
export function visitorOf(c: AppContext, threadId: string): Sender {
  const { tenant, customerId } = c.var.principal;
  return { tenant, threadId, usecase: null, customer: customerId === undefined ? "any" : { id: customerId } };
}

/** Who a chat body speaks for. */
export function speakerOf(c: AppContext, body: ChatRequest, threadId: string): Sender {
  const { tenant, customerId } = c.var.principal;
  const usecase = body.usecase ? c.var.usecases.get(body.usecase).name : null;
  return { tenant, threadId, usecase, customer: { id: customerId ?? body.customer_id ?? null } };
}

/** The ids of a new message or, when its `Idempotency-Key` has been seen, those of the first. */
export async function claimIds(c: AppContext, request: unknown[], threadId: string) {
  const fresh = { threadId, messageId: randomId("msg") };
  const key = c.req.header("Idempotency-Key");
  if (!key) return fresh;
  const bodyHash = digest(...request);
  const holder = await idempotency(tenantOf(c)).claim(digest(c.var.principal.customerId, key), { ...fresh, bodyHash });
  if (holder.bodyHash === bodyHash) return holder;
  throw new ApiError(409, "idempotency_conflict", "Idempotency-Key: this key was already used with another body");
}

/** Hands a message to its thread, which has stored it when this returns. */
export async function send(c: AppContext, sender: Sender, message: NewMessage, wait = false): Promise<Turn | null> {
  const result = await withThread(c.env, sender, async (thread) => thread.submit(sender, message, wait));
  if (result.refused) throw refusalError(result.refused);
  return result.turn;
}

export async function sendAndWait(c: AppContext, sender: Sender, message: NewMessage): Promise<Turn> {
  const turn = await send(c, sender, message, true);
  if (turn) return turn;
  const job = `/v1/jobs/${toJobId(sender.threadId, message.id)}`;
  throw new ApiError(504, "no_reply_yet", `The message was stored but has no reply yet. Poll ${job} for it.`);
}
