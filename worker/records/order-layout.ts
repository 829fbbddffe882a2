import { among } from "./cell.ts";
import { type Layout, qualified } from "./layout.ts";
import type { Column } from "./read-order.ts";
import { customerHeadings, headingParts, listNames, merged, orderHeadings, vagueOrderHeadings } from "./vocabulary.ts";

export const WOO_ANALYTICS = "WooCommerce Analytics";

const { buyer, recipient, lines, name } = headingParts;
const of = (whom: string[], column: Column) => qualified(whom, [column, ...orderHeadings[column]]);
const STATUS: Column[] = ["status", "fulfillment_status", "payment_status"];

/** A test for a heading that may well mean something other than this column. */
export const isVague = (column: "status" | "amount") => among(vagueOrderHeadings.flatMap((vague) => vague[column]));

export const orderLayout: Layout<Column> = {
  headings: merged(
    orderHeadings,
    {
      email: of([...buyer, ...recipient], "email"),
      phone: of(buyer, "phone"),
      country: of(buyer, "country"),
      shipping_phone: of(recipient, "phone"),
      shipping_country: of(recipient, "country"),
      item: qualified(lines, [...name, "item", ...orderHeadings.item]),
      items: ["line item"],
      quantity: [...qualified(lines, ["quantity", ...orderHeadings.quantity]), "quantity (- refund)"],
      amount: ["total amount", "total price set shop money amount"],
      currency: ["total currency", "total price set shop money currency code"],
    },
    ...vagueOrderHeadings,
  ),
  required: [["order_id"], ["item", "items"], ["amount", "line_total"], STATUS, ["customer_id", "email", "phone"]],
  lastResorts: { customer_id: customerHeadings },
  standIns: [["phone", "shipping_phone"]],
  kinds: {
    amount: "money",
    line_total: "money",
    unit_price: "money",
    email: "first",
    phone: "first",
    country: "first",
    shipping_phone: "first",
    shipping_country: "first",
    items: "all",
  },
  exports: [
    {
      name: "Shopify",
      signs: [["name"], ["financial status", "display financial status", "lineitem name"]],
      headings: { order_id: ["name"] },
    },
    {
      // Its `order_id` is the database's. The customer is told the number, which a plugin may make different.
      name: "WooCommerce",
      signs: [
        ["order number", "number"],
        ["billing email", "email (billing)"],
      ],
      headings: { order_id: ["order number formatted", "order number", "number"] },
    },
    {
      name: WOO_ANALYTICS,
      signs: [
        ["customer type", "tipo de cliente"],
        ["items sold", "artículos vendidos"],
      ],
      headings: {
        amount: ["n. revenue (formatted)", "ingresos netos (con formato)", "net sales", "n. revenue", "ventas netas"],
      },
      required: [["order_id"], ["item", "items"], ["amount"], STATUS],
    },
  ],
  names: listNames.orders,
  nested: lines,
  lineColumn: "item",
};
