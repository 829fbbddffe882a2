import { z } from "zod";

/** Where a listed record stands. */
export const Standing = z.object({
  demo: z.boolean().describe("It is the use-case's fictional example."),
  as_of: z.iso.datetime().describe("When its status, or the older of its price and its stock, was last known to hold."),
  outdated: z.boolean().describe("That is longer ago than ORDERS_MAX_AGE or PRODUCTS_MAX_AGE allows."),
});

export const OrderRecord = z
  .object({
    order_id: z.string(),
    customer_id: z.string().nullable(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    status: z.string(),
    amount_minor: z.number().int().describe("The order's total, in the currency's minor unit."),
    currency: z.string(),
    charge_count: z.number().int(),
    lines: z.array(z.object({ item: z.string(), quantity: z.number() })),
    created_at: z.iso.date().nullable(),
    carrier: z.string().nullable(),
    tracking_url: z.string().nullable(),
    eta: z.iso.date().nullable(),
    ...Standing.shape,
  })
  .meta({ id: "Order" });
export type OrderRecord = z.infer<typeof OrderRecord>;

/** The tables that a file can be imported into. */
export const RECORD_KINDS = ["orders", "products"] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

export const ImportResult = z
  .object({
    imported: z.number().int().describe("How many records were added or updated."),
    rejected: z.array(
      z.object({
        row: z.number().int().describe("As a spreadsheet numbers it: the file's first row is 1."),
        reason: z.string(),
      }),
    ),
  })
  .meta({ id: "ImportResult" });
export type ImportResult = z.infer<typeof ImportResult>;
