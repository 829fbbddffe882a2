import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { Name, PageQuery, pageOf } from "../../../shared/api/fields.ts";
import { SearchRequest, SearchResults, StoredDocument } from "../../../shared/api/knowledge.ts";
import { ImportResult, OrderRecord } from "../../../shared/api/orders.ts";
import { ProductRecord } from "../../../shared/api/products.ts";
import { InputError } from "../../input-error.ts";
import { MAX_DOCUMENT_BYTES } from "../../knowledge/knowledge.ts";
import { libraryOf } from "../../objects/addresses.ts";
import type { Checked, Shelf } from "../../objects/library-object.ts";
import { MAX_FILE_BYTES } from "../../records/csv.ts";
import { listOrders } from "../../records/stored-orders.ts";
import { listProducts } from "../../records/stored-products.ts";
import { type App, type AppContext, tenantOf } from "../context.ts";
import { fileBody, json, jsonBody, responses, secured } from "../openapi.ts";

const InUsecase = z.object({ usecase: Name.optional() });

function shelfOf(c: AppContext, usecase: string | undefined): Shelf {
  return { tenant: c.var.principal.tenant, usecase: c.var.usecases.get(usecase).name };
}

const bytesOf = async (c: AppContext) => new Uint8Array(await c.req.arrayBuffer());

function accepted<T>(result: Checked<T>): T {
  if (result.problem !== null) throw new InputError(result.problem);
  return result.value;
}

const RECORDS = [
  { kind: "orders", schema: OrderRecord, list: listOrders },
  { kind: "products", schema: ProductRecord, list: listProducts },
] as const;

function recordRoutes(app: App, { kind, schema, list }: (typeof RECORDS)[number]): void {
  app.openapi(
    createRoute({
      method: "post",
      path: `/v1/data/${kind}`,
      summary: `Import ${kind} from a CSV file`,
      ...secured(["admin"], MAX_FILE_BYTES),
      request: {
        query: InUsecase.extend({
          replace: z.enum(["true", "false"]).optional().describe(`Drop the ${kind} that the file lacks.`),
        }),
        body: fileBody("text/csv"),
      },
      responses: responses({ 200: json(ImportResult, "What was imported, and each row that was not.") }),
    }),
    async (c) => {
      const { usecase, replace } = c.req.valid("query");
      const shelf = shelfOf(c, usecase);
      return c.json(
        accepted(await libraryOf(c.env, shelf).importRecords(shelf, kind, await bytesOf(c), replace === "true")),
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      method: "get",
      path: `/v1/data/${kind}`,
      summary: `List ${kind}`,
      ...secured(["admin"]),
      request: { query: PageQuery.extend(InUsecase.shape) },
      responses: responses({ 200: json(pageOf(schema), `A page of ${kind}.`) }),
    }),
    async (c) => {
      const query = c.req.valid("query");
      return c.json(await list(tenantOf(c), shelfOf(c, query.usecase).usecase, query), 200);
    },
  );
}

export function libraryRoutes(app: App): void {
  for (const records of RECORDS) recordRoutes(app, records);

  app.openapi(
    createRoute({
      method: "post",
      path: "/v1/knowledge",
      summary: "Add a Markdown document, or replace the one with this source",
      ...secured(["admin"], MAX_DOCUMENT_BYTES),
      request: {
        query: InUsecase.extend({ source: z.string().trim().min(1).describe("The name that replies cite.") }),
        body: fileBody("text/markdown"),
      },
      responses: responses({ 200: json(StoredDocument, "The document is searchable.") }),
    }),
    async (c) => {
      const { usecase, source } = c.req.valid("query");
      const shelf = shelfOf(c, usecase);
      return c.json(accepted(await libraryOf(c.env, shelf).putDocument(shelf, source, await bytesOf(c))), 200);
    },
  );

  app.openapi(
    createRoute({
      method: "post",
      path: "/v1/knowledge/search",
      summary: "Search the documents",
      ...secured(["tools"]),
      request: { body: jsonBody(SearchRequest) },
      responses: responses({ 200: json(SearchResults, "The best passages.") }),
    }),
    async (c) => {
      const { query, usecase, k } = c.req.valid("json");
      const shelf = shelfOf(c, usecase);
      return c.json({ results: await libraryOf(c.env, shelf).search(shelf, query, k) }, 200);
    },
  );
}
