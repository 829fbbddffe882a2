import { z } from "zod";
import { type ChatRequest, RouteResult, Turn } from "./api/chat.ts";
import { CustomerErasure } from "./api/customers.ts";
import { Decision } from "./api/decisions.ts";
import { DemoCounts, DemoData } from "./api/demo.ts";
import { Escalation, Ticket } from "./api/desk.ts";
import { CreatedFeed, Feed, FeedList, type NewFeed } from "./api/feeds.ts";
import { describeIssues, ErrorBody, pageOf } from "./api/fields.ts";
import { Health, Setup } from "./api/health.ts";
import { CreatedKey, Identity, KeyInfo, type NewKey } from "./api/keys.ts";
import { RemovedDocument, SourceInfo, StoredDocument } from "./api/knowledge.ts";

import { ModelJobs } from "./api/model-jobs.ts";

import { type ImportQuery, ImportResult, OrderRecord, type RecordKind } from "./api/orders.ts";
import { ProductRecord } from "./api/products.ts";
import { ToolAnswer, type ToolCaller, ToolList } from "./api/tools.ts";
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
type DocumentQuery = { usecase?: string; source?: string; demo?: boolean; dry_run?: boolean };
type Bytes = Uint8Array<ArrayBuffer>;

interface Sending {
  query?: Query;
  json?: unknown;
  bytes?: Bytes;
  headers?: Record<string, string | undefined>;
  /** An error status is an answer, if its body fits the contract. */
  takesRefusal?: boolean;
}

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

  chat(request: ChatRequest, idempotencyKey?: string) {
    return this.#call("POST", "/v1/chat/sync", Turn, { json: request, headers: { "idempotency-key": idempotencyKey } });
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

  async listTools(usecase?: string) {
    return (await this.#call("GET", "/v1/tools", ToolList, { query: { usecase } })).items;
  }

  /** A call that is refused, or fails, is an answer too. Only a bad credential or a fault of the Worker's throws. */
  callTool(name: string, args: unknown, { usecase, customerId, threadId, idempotencyKey }: ToolCaller = {}) {
    const headers = { "x-customer-id": customerId, "x-thread-id": threadId, "idempotency-key": idempotencyKey };
    const request = { query: { usecase }, json: args, headers, takesRefusal: true };
    return this.#call("POST", `/v1/tools/${encodeURIComponent(name)}`, ToolAnswer, request);
  }

  whoami() {
    return this.#call("GET", "/v1/whoami", Identity);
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

  importRecords(
    kind: RecordKind,
    bytes: Bytes | undefined,
    query: Partial<Record<keyof ImportQuery | "usecase", Query[string]>>,
  ) {
    return this.#call("POST", `/v1/data/${kind}`, ImportResult, { query, bytes });
  }

  addFeed(feed: Partial<Record<keyof z.input<typeof NewFeed>, Query[string]>>) {
    return this.#call("POST", "/v1/feeds", CreatedFeed, { json: feed });
  }

  async listFeeds(usecase?: string) {
    return (await this.#call("GET", "/v1/feeds", FeedList, { query: { usecase } })).items;
  }

  removeFeed(id: string) {
    return this.#call("DELETE", `/v1/feeds/${encodeURIComponent(id)}`, Feed);
  }

  demoData(usecase: string) {
    return this.#call("GET", "/v1/demo", DemoData, { query: { usecase } });
  }

  removeDemoData(usecase: string) {
    return this.#call("DELETE", "/v1/demo", DemoCounts, { query: { usecase } });
  }

  listOrders(usecase: string) {
    return this.#everyPage("/v1/data/orders", OrderRecord, { usecase });
  }

  listProducts(usecase: string) {
    return this.#everyPage("/v1/data/products", ProductRecord, { usecase });
  }

  uploadDocument(bytes: Bytes, query: DocumentQuery & { source: string }) {
    return this.#call("POST", "/v1/knowledge", StoredDocument, { query, bytes });
  }

  /** Has the Worker fetch a page or a file. */
  importDocument(query: DocumentQuery & { url: string }) {
    return this.#call("POST", "/v1/knowledge", StoredDocument, { query });
  }

  listDocuments(query: { usecase?: string; demo?: boolean }) {
    return this.#everyPage("/v1/knowledge", SourceInfo, query);
  }

  removeDocument(query: { usecase?: string; source: string }) {
    return this.#call("DELETE", "/v1/knowledge", RemovedDocument, { query });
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
    { query = {}, json, bytes, headers: extra = {}, takesRefusal = false }: Sending = {},
  ): Promise<Answer> {
    const url = new URL(this.url + path);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const headers = new Headers({ authorization: `Bearer ${this.#key}` });
    for (const [name, value] of Object.entries(extra)) if (value !== undefined) headers.set(name, headerValue(value));
    const content = json === undefined ? bytes : JSON.stringify(json);
    if (content) headers.set("content-type", bytes ? "application/octet-stream" : "application/json");

    const { status, ok, text } = await this.#exchange(url, {
      method,
      headers,
      body: content,
      redirect: "manual",
    });
    const body = parseJson(text);
    const answered = `${method} ${url.origin}${url.pathname} answered ${status}`;
    const parsed = contract.safeParse(body);
    if (parsed.success && (ok || takesRefusal)) return parsed.data;
    if (!ok || parsed.success)
      throw new ApiError(status, ErrorBody.safeParse(body).data?.error.message ?? `${answered}. Is that Porch?`);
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

/** A header is made of bytes, which the Worker reads as UTF-8. */
export function headerValue(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
