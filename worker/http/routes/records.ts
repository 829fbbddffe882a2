import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { PageQuery, pageOf } from "../../../shared/api/fields.ts";
import { ImportResult, OrderRecord } from "../../../shared/api/orders.ts";
import { ProductRecord } from "../../../shared/api/products.ts";
import { parseSettings } from "../../../shared/settings.ts";
import { libraryOf } from "../../objects/addresses.ts";
import { MAX_FILE_BYTES } from "../../records/csv.ts";
import { listOrders } from "../../records/stored-orders.ts";
import { listProducts } from "../../records/stored-products.ts";
import { type App, tenantOf } from "../context.ts";
import { fileBody, json, responses, secured } from "../openapi.ts";
import { accepted, bytesOf, InUsecase, shelfOf } from "../shelves.ts";

const RECORDS = [
  { kind: "orders", schema: OrderRecord, list: listOrders, maxAge: "ORDERS_MAX_AGE" },
  { kind: "products", schema: ProductRecord, list: listProducts, maxAge: "PRODUCTS_MAX_AGE" },
] as const;

function routesFor(app: App, { kind, schema, list, maxAge }: (typeof RECORDS)[number]): void {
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
      return c.json(
        await list(tenantOf(c), shelfOf(c, query.usecase).usecase, query, parseSettings(c.env)[maxAge]),
        200,
      );
    },
  );
}

export function recordRoutes(app: App): void {
  for (const records of RECORDS) routesFor(app, records);
}
