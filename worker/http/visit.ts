import type { z } from "zod";
import type { CallHeaders, Visit } from "../toolbox/request.ts";
import type { AppContext } from "./context.ts";

/** Who is calling a tool, and for whom. */
export function visitOf(c: AppContext, usecase: string | undefined, headers: z.infer<typeof CallHeaders>): Visit {
  return {
    principal: c.var.principal,
    usecase: c.var.usecases.get(usecase).name,
    customerId: headers["x-customer-id"],
    threadId: headers["x-thread-id"],
    idempotencyKey: headers["idempotency-key"],
  };
}
