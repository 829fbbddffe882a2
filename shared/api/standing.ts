import { z } from "zod";

/** Where a listed record stands. */
export const Standing = z.object({
  demo: z.boolean().describe("It is the use-case's fictional example."),
  as_of: z.iso.datetime().describe("When its status, or the older of its price and its stock, was last known to hold."),
  outdated: z.boolean().describe("That is longer ago than ORDERS_MAX_AGE or PRODUCTS_MAX_AGE allows."),
});
