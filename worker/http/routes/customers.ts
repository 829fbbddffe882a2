import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { CustomerErasure } from "../../../shared/api/customers.ts";
import { CustomerId } from "../../../shared/api/fields.ts";
import { withCustomer } from "../../objects/addresses.ts";
import type { App } from "../context.ts";
import { json, responses, secured } from "../openapi.ts";

/** Under the free plan's 50 calls an invocation. */
const MAX_ROUNDS = 45;

export function customerRoutes(app: App): void {
  app.openapi(
    createRoute({
      method: "delete",
      path: "/v1/customers/{id}",
      summary: "Erase a customer's threads and memories, in every use-case. Their orders and tickets stay",
      ...secured(["admin"]),
      request: { params: z.object({ id: CustomerId }) },
      responses: responses({
        200: json(CustomerErasure, "Nothing of theirs is left, or there was nothing."),
        202: json(CustomerErasure, "They have more threads than one request can erase. The rest follow shortly."),
      }),
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      const customer = { tenant: c.var.principal.tenant, customerId: id };
      for (let round = 0; round < MAX_ROUNDS; round++) {
        const erased = await withCustomer(c.env, customer, async (roster) => roster.eraseSome(customer));
        if (erased) return c.json({ id, erased }, 200);
      }
      return c.json({ id, erased: false }, 202);
    },
  );
}
