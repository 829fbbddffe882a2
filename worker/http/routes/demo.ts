import { createRoute } from "@hono/zod-openapi";
import { DemoCounts, DemoData, type DemoNotice, showDemoCounts } from "../../../shared/api/demo.ts";
import { libraryOf } from "../../objects/addresses.ts";
import { demoData } from "../../records/demo.ts";
import { type App, type AppContext, tenantOf } from "../context.ts";
import { json, responses, secured } from "../openapi.ts";
import { InUsecase, shelfOf } from "../shelves.ts";

/** What the answer to a real import adds while demo data is left. */
export async function demoNotice(c: AppContext, usecase: string): Promise<{ demo?: DemoNotice }> {
  const counts = await demoData(tenantOf(c), usecase).counts();
  const left = showDemoCounts(counts);
  const notice =
    `${usecase} still has fictional demo data (${left}), which customers may be told as yours. ` +
    `To remove it, run: porch demo remove --usecase ${usecase}`;
  return left ? { demo: { ...counts, notice } } : {};
}

export function demoRoutes(app: App): void {
  app.openapi(
    createRoute({
      method: "get",
      path: "/v1/demo",
      summary: "Count a use-case's demo data",
      ...secured(["admin"]),
      request: { query: InUsecase },
      responses: responses({ 200: json(DemoData, "What is left of it.") }),
    }),
    async (c) => {
      const demo = demoData(tenantOf(c), shelfOf(c, c.req.valid("query").usecase).usecase);
      const [counts, hasOwnData] = await Promise.all([demo.counts(), demo.hasOwnData()]);
      return c.json({ ...counts, has_own_data: hasOwnData }, 200);
    },
  );

  app.openapi(
    createRoute({
      method: "delete",
      path: "/v1/demo",
      summary: "Remove a use-case's demo orders, products and documents",
      ...secured(["admin"]),
      request: { query: InUsecase },
      responses: responses({ 200: json(DemoCounts, "What was removed.") }),
    }),
    async (c) => {
      const shelf = shelfOf(c, c.req.valid("query").usecase);
      const demo = demoData(tenantOf(c), shelf.usecase);
      const counts = await demo.counts();
      await libraryOf(c.env, shelf).removeDemoDocuments(shelf);
      await demo.removeRecords();
      return c.json(counts, 200);
    },
  );
}
