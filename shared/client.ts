import { z } from "zod";
import { type ChatRequest, RouteResult, Turn } from "./api/chat.ts";
import { CustomerErasure } from "./api/customers.ts";
import { Decision } from "./api/decisions.ts";
import { Escalation, Ticket } from "./api/desk.ts";
import { describeIssues, ErrorBody, pageOf } from "./api/fields.ts";
import { Health, Setup } from "./api/health.ts";
import { CreatedKey, KeyInfo, type NewKey } from "./api/keys.ts";
import { StoredDocument } from "./api/knowledge.ts";

import { ModelJobs } from "./api/model-jobs.ts";

import { ImportResult, OrderRecord, type RecordKind } from "./api/orders.ts";
import { ProductRecord } from "./api/products.ts";
import { UsecaseDetail, UsecaseList } from "./api/usecases.ts";

/** The server answered with an error, or with something that is not Porch's API. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** No whole answer came. The request may or may not have taken effect. */
export class UnreachableError extends Error {
  override readonly name = "UnreachableError";
}

type Query = Record<string, string | number | boolean | undefined>;
type Bytes = Uint8Array<ArrayBuffer>;

/** A typed client of the Worker's API. Every answer is checked against its contract. */
export class PorchClient {
  readonly url: string;
  readonly #key: string;

  constructor(url: string, key: string) {
    if (/[^\x20-\x7e]/.test(key)) throw new Error("An API key may hold only printable ASCII characters.");
    this.url = url.replace(/\/+$/, "");
    this.#key = key;
  }

  health() {
    return this.#call("GET", "/health", Health);
  }

  /** Prepares the routers, and lets `/health` answer 200 under `porch start`. `onProgress` is given shares of 1. */
  async setup(onProgress: (share: number) => void = () => {}): Promise<void> {
    for (;;) {
      const { ready, progress } = await this.#call("POST", "/v1/setup", Setup);
      if (ready) return;
      onProgress(progress);
    }
  }

  /** Has every model answer each probe that it has not yet been sent. */
  probeModels() {
    return this.#call("POST", "/v1/model-jobs", ModelJobs);
  }

  modelJobs() {
    return this.#call("GET", "/v1/model-jobs", ModelJobs);
  }

  async usecases() {
    return (await this.#call("GET", "/v1/usecases", UsecaseList)).items;
  }

  usecase(name: string) {
    return this.#call("GET", `/v1/usecases/${encodeURIComponent(name)}`, UsecaseDetail);
  }

  chat(request: ChatRequest) {
    return this.#call("POST", "/v1/chat/sync", Turn, { json: request });
  }

  confirm(threadId: string, confirmationId: string, approve: boolean) {
    const path = `/v1/threads/${encodeURIComponent(threadId)}/confirmations/${encodeURIComponent(confirmationId)}`;
    return this.#call("POST", path, Turn, { json: { approve } });
  }

  route(request: ChatRequest) {
    return this.#call("POST", "/v1/route", RouteResult, { json: request });
  }

  listDecisions(threadId: string) {
    return this.#everyPage(`/v1/threads/${encodeURIComponent(threadId)}/decisions`, Decision, {});
  }

  eraseThread(id: string) {
    return this.#call("DELETE", `/v1/threads/${encodeURIComponent(id)}`, z.object({}));
  }

  eraseCustomer(id: string) {
    return this.#call("DELETE", `/v1/customers/${encodeURIComponent(id)}`, CustomerErasure);
  }

  async newestTickets() {
    return (await this.#call("GET", "/v1/tickets", pageOf(Ticket))).items;
  }

  async newestEscalations() {
    return (await this.#call("GET", "/v1/escalations", pageOf(Escalation))).items;
  }

  /** Opens a tool's breaker in this tenant until it is closed again. */
  setBreaker(usecase: string, tool: string, state: "open" | "closed") {
    const path = `/v1/breakers/${encodeURIComponent(usecase)}/${encodeURIComponent(tool)}`;
    return this.#call("PUT", path, z.unknown(), { json: { state } });
  }

  createKey(key: NewKey) {
    return this.#call("POST", "/v1/keys", CreatedKey, { json: key });
  }

  listKeys(tenant?: string) {
    return this.#everyPage("/v1/keys", KeyInfo, { tenant });
  }

  revokeKey(id: string) {
    return this.#call("DELETE", `/v1/keys/${encodeURIComponent(id)}`, KeyInfo);
  }

  importRecords(kind: RecordKind, bytes: Bytes, query: { usecase?: string; replace?: boolean }) {
    return this.#call("POST", `/v1/data/${kind}`, ImportResult, { query, bytes });
  }

  listOrders(usecase: string) {
    return this.#everyPage("/v1/data/orders", OrderRecord, { usecase });
  }

  listProducts(usecase: string) {
    return this.#everyPage("/v1/data/products", ProductRecord, { usecase });
  }

  uploadDocument(bytes: Bytes, query: { usecase?: string; source: string }) {
    return this.#call("POST", "/v1/knowledge", StoredDocument, { query, bytes });
  }

  async #everyPage<Item>(path: string, item: z.ZodType<Item>, query: Query): Promise<Item[]> {
    const items: Item[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.#call("GET", path, pageOf(item), { query: { ...query, limit: 100, cursor } });
      items.push(...page.items);
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
    return items;
  }

  async #call<Answer>(
    method: string,
    path: string,
    contract: z.ZodType<Answer>,
    { query = {}, json, bytes }: { query?: Query; json?: object; bytes?: Bytes } = {},
  ): Promise<Answer> {
    const url = new URL(this.url + path);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const headers = new Headers({ authorization: `Bearer ${this.#key}` });
    if (json || bytes) headers.set("content-type", json ? "application/json" : "application/octet-stream");

    const { status, ok, text } = await this.#exchange(url, {
      method,
      headers,
      body: json ? JSON.stringify(json) : bytes,
      redirect: "manual",
    });
    const body = parseJson(text);
    const answered = `${method} ${url.origin}${url.pathname} answered ${status}`;
    if (!ok) throw new ApiError(status, ErrorBody.safeParse(body).data?.error.message ?? `${answered}. Is that Porch?`);
    const parsed = contract.safeParse(body);
    if (parsed.success) return parsed.data;
    throw new ApiError(status, `${answered}, but not as Porch does: ${describeIssues(parsed.error, "body")}`);
  }

  async #exchange(url: URL, init: RequestInit) {
    try {
      const response = await fetch(url, init);
      return { status: response.status, ok: response.ok, text: await response.text() };
    } catch (cause) {
      const reason = cause instanceof Error && cause.cause instanceof Error && cause.cause.message;
      throw new UnreachableError(`No answer from ${this.url}${reason ? ` (${reason})` : ""}.`, { cause });
    }
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
