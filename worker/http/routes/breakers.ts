import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { BreakerSetting, ToolBreaker } from "../../../shared/api/breakers.ts";
import { Name } from "../../../shared/api/fields.ts";
import { toolBreaker } from "../../tools/breakers.ts";
import type { App } from "../context.ts";
import { notFound } from "../errors.ts";
import { json, jsonBody, responses, secured } from "../openapi.ts";

export function breakerRoutes(app: App): void {
  app.openapi(
    createRoute({
      method: "put",
      path: "/v1/breakers/{usecase}/{tool}",
      summary: "Switch a tool off for this tenant, or back on",
      ...secured(["admin"]),
      request: { params: z.object({ usecase: Name, tool: Name }), body: jsonBody(BreakerSetting) },
      responses: responses({ 200: json(ToolBreaker, "The breaker.") }),
    }),
    async (c) => {
      const { usecase, tool } = c.req.valid("param");
      const { state } = c.req.valid("json");
      const { tools } = c.var.usecases.get(usecase);
      if (!tools.has(tool)) throw notFound(`tool. This use-case has ${[...tools.keys()].join(", ")}`);
      const breaker = toolBreaker(c.env, { tenant: c.var.principal.tenant, usecase, tool });
      await (state === "open" ? breaker.hold() : breaker.reset());
      return c.json({ usecase, tool, state }, 200);
    },
  );
}
