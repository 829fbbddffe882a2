import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { SearchRequest, SearchResults, StoredDocument } from "../../../shared/api/knowledge.ts";
import { MAX_DOCUMENT_BYTES } from "../../knowledge/knowledge.ts";
import { libraryOf } from "../../objects/addresses.ts";
import type { App } from "../context.ts";
import { fileBody, json, jsonBody, responses, secured } from "../openapi.ts";
import { accepted, bytesOf, InUsecase, shelfOf } from "../shelves.ts";

export function knowledgeRoutes(app: App): void {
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
