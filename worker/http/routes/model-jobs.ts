import { createRoute } from "@hono/zod-openapi";
import { ModelJobs } from "../../../shared/api/model-jobs.ts";
import { wakeProbers } from "../../models/health.ts";
import { reportModelJobs } from "../../models/report.ts";
import type { App } from "../context.ts";
import { json, responses, secured } from "../openapi.ts";

export function modelJobRoutes(app: App): void {
  app.openapi(
    createRoute({
      method: "get",
      path: "/v1/model-jobs",
      summary: "Each model's result on each probe, with the answers that failed",
      ...secured(["admin"]),
      responses: responses({ 200: json(ModelJobs, "The results so far.") }),
    }),
    async (c) => c.json(await reportModelJobs(c.env, c.var.usecases.probes()), 200),
  );

  app.openapi(
    createRoute({
      method: "post",
      path: "/v1/model-jobs",
      summary: "Send every model the probes that it has not answered. Those to a remote tier count against its caps",
      ...secured(["admin"]),
      responses: responses({ 202: json(ModelJobs, "The probes are running. These are the results so far.") }),
    }),
    async (c) => {
      await wakeProbers(c.env, { report: true });
      return c.json(await reportModelJobs(c.env, c.var.usecases.probes()), 202);
    },
  );
}
