import { z } from "zod";
import { Standing } from "./standing.ts";

export const ProductRecord = z
  .object({
    sku: z.string(),
    name: z.string(),
    price_minor: z.number().int().describe("For one unit, in the currency's minor unit."),
    currency: z.string(),
    stock: z.number().nullable().describe("In units, with up to three decimals. Null if it is not counted."),
    aliases: z.array(z.string()),
    category: z.string().nullable(),
    unit: z.string().nullable().describe("Null for goods sold by the piece."),
    description: z.string().nullable(),
    ...Standing.shape,
  })
  .meta({ id: "Product" });
export type ProductRecord = z.infer<typeof ProductRecord>;
