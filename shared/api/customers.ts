import { z } from "zod";

export const CustomerErasure = z
  .object({ id: z.string(), erased: z.boolean().describe("False while it is still going on.") })
  .meta({ id: "CustomerErasure" });
