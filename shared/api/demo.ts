import { z } from "zod";

export const DemoCounts = z.object({
  usecase: z.string(),
  orders: z.number().int(),
  products: z.number().int(),
  documents: z.number().int(),
});
export type DemoCounts = z.infer<typeof DemoCounts>;

export const DemoData = DemoCounts.extend({
  has_own_data: z.boolean().describe("The use-case has an order, a product or a document that is not demo data."),
}).meta({ id: "DemoData" });

export const DemoNotice = DemoCounts.extend({ notice: z.string() })
  .optional()
  .describe("The fictional demo data that the use-case still has, and how to remove it.");
export type DemoNotice = z.infer<typeof DemoNotice>;

/** Such as "6 orders and 9 documents". Empty if there is none. */
export function showDemoCounts({ orders, products, documents }: DemoCounts): string {
  const parts = Object.entries({ order: orders, product: products, document: documents })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`);
  return new Intl.ListFormat("en-GB").format(parts);
}
