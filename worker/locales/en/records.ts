/**
 * Other headings for the order columns, the surest first. A bare "customer" or "price" is absent: it may be a name, or
 * a unit price.
 */
export const orderHeadings = {
  order_id: [
    "order number",
    "order no",
    "order nr",
    "order num",
    "order ref",
    "order reference",
    "order code",
    "order",
  ],
  customer_id: ["customer number", "customer no", "customer code", "customer ref", "client id", "customer user id"],
  email: ["email address", "mail"],
  phone: [
    "phone number",
    "whatsapp",
    "mobile",
    "mobile number",
    "mobile phone",
    "cell",
    "cell phone",
    "telephone",
    "tel",
    "phone no",
  ],
  country: ["country code"],
  shipping_phone: [],
  shipping_country: [],
  item: ["item name", "product name", "product", "product title", "item title", "item description"],
  items: ["line items", "order items", "products"],
  quantity: ["qty", "quantity ordered", "qty ordered"],
  amount: [
    "order total",
    "order total amount",
    "grand total",
    "total amount",
    "order amount",
    "total price",
    "total paid",
    "amount paid",
    "order value",
  ],
  line_total: ["item total", "line amount", "line subtotal", "line price"],
  unit_price: ["price each", "item price", "price"],
  currency: ["currency code", "order currency"],
  status: ["order status"],
  payment_status: ["financial status", "display financial status"],
  fulfillment_status: ["fulfilment status", "display fulfillment status", "shipping status", "delivery status"],
  cancelled_at: ["canceled at"],
  charge_count: ["times charged"],
  created_at: [
    "order date",
    "date created",
    "created",
    "created on",
    "created date",
    "date ordered",
    "ordered at",
    "placed at",
    "placed on",
    "purchase date",
  ],
  carrier: [
    "courier",
    "shipping carrier",
    "shipping company name",
    "tracking company",
    "fulfillments tracking company",
  ],
  tracking_url: ["tracking link", "fulfillments tracking url"],
  eta: [
    "estimated delivery",
    "estimated delivery date",
    "expected delivery",
    "expected delivery date",
    "estimated arrival",
  ],
};

/** Headings that mean a column only in a file with no better one. */
export const vagueOrderHeadings = {
  order_id: ["number", "reference", "ref", "invoice number", "invoice no", "id"],
  item: ["description"],
  amount: ["total"],
  created_at: ["date"],
  // It is also an address's.
  status: ["state"],
};

/** These often head names, so they are taken for customer ids only in a file that has no other owner column. */
export const customerHeadings = ["customer", "client"];

/** Words that a heading may have before or after a column's name, as in "Billing Phone" and `line_items.quantity`. */
export const headingParts = {
  buyer: ["customer", "billing", "billing address", "contact", "buyer", "client"],
  recipient: ["shipping", "shipping address"],
  lines: ["line items", "lineitem", "items", "item", "lines", "order items", "order lines", "products", "product"],
  variants: ["variants", "variant", "variations"],
  name: ["name", "title", "description"],
};

/** What a list of records is called, as a sheet's name or a key in JSON. */
export const listNames = {
  orders: ["orders", "order"],
  products: ["products", "product", "catalog", "catalogue", "inventory", "items"],
  any: ["data", "results", "records", "rows", "values"],
};

/** Other words for a status. "Completed" stands apart: it means shipped in some shops and delivered in others. */
export const orderStatuses = {
  processing: ["pending", "in progress", "in process", "preparing", "packing", "unfulfilled", "awaiting shipment"],
  shipped: ["sent", "dispatched", "despatched", "in transit", "on its way", "out for delivery", "fulfilled"],
  delivered: ["arrived"],
  completed: ["complete"],
  delayed: ["late", "backorder", "back order", "backordered", "back ordered", "on backorder"],
  refunded: ["fully refunded", "refund issued", "reimbursed"],
  cancelled: ["canceled", "void", "voided"],
};

/** What people and exports put in a cell that has no value. */
export const blanks = ["n/a", "#n/a", "null", "none", "tbd", "tba", "-", "--", "–", "—"];

/** How a row of sums under a table begins. */
export const totalLabels = ["total", "totals", "grand total", "subtotal", "sum"];

/** Signs that stand for one currency only. */
export const currencySigns = {
  "€": "EUR",
  "£": "GBP",
  "₹": "INR",
  US$: "USD",
  CA$: "CAD",
  A$: "AUD",
  AU$: "AUD",
  NZ$: "NZD",
  MX$: "MXN",
  R$: "BRL",
};

/** Names that several currencies share, with the codes that each may mean. */
export const currencyNames = { dollars: ["USD", "CAD", "AUD", "NZD"], euros: ["EUR"] };

export const months = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december",
];

/** The parts of a written date that say nothing more: weekdays, ordinal endings and joining words. */
export const dateFiller = /\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b\.?|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|at|the)\b/g;

/** Other headings for the product columns, the surest first. A bare "cost" is absent: it is what the shop paid. */
export const productHeadings = {
  name: ["product name", "item name", "product title", "title", "product", "item"],
  price: [
    "selling price",
    "retail price",
    "regular price",
    "unit price",
    "sales price",
    "product price",
    "item price",
    "list price",
    "price incl tax",
    "price inc vat",
    "price incl vat",
    "price each",
    "price amount",
  ],
  sale_price: ["offer price", "discounted price", "special price"],
  sale_starts: ["date sale price starts", "date on sale from"],
  sale_ends: ["date sale price ends", "date on sale to"],
  sku: [
    "product sku",
    "product code",
    "item code",
    "item number",
    "item no",
    "product no",
    "sku no",
    "code",
    "part number",
  ],
  id: ["product id", "item id"],
  currency: ["currency code", "price currency"],
  stock: [
    "stock quantity",
    "stock qty",
    "inventory quantity",
    "inventory qty",
    "quantity in stock",
    "qty in stock",
    "quantity on hand",
    "qty on hand",
    "on hand",
    "stock level",
    "inventory",
    "units in stock",
    "stock on hand",
    "current stock",
    "available quantity",
    "quantity available",
    "qty available",
    "quantity",
    "qty",
    "units",
  ],
  availability: ["stock status", "in stock", "available"],
  aliases: ["alias", "synonyms", "other names", "also known as"],
  category: ["categories", "categories name", "department", "product category", "product type"],
  unit: ["unit of measure", "uom", "sold by", "units"],
  description: ["product description", "details", "body html", "description html"],
  options: [
    "variant",
    "variant title",
    "variant name",
    "variation",
    "variation name",
    "brand",
    "option",
    "option value",
    "color",
    "colour",
    "size",
    "flavor",
    "flavour",
  ],
  status: ["product status"],
  published: ["active", "is active", "enabled"],
};

/** What a product's status is while it is not for sale. */
export const offSale = ["draft", "archived", "unlisted", "inactive", "disabled", "discontinued", "private", "trash"];

/** What an export's yes-or-no column says for no. */
export const noes = ["no", "false"];

/** Units that mean "one of them". */
export const pieces = ["each", "ea", "piece", "pieces", "pc", "pcs", "unit", "units", "item"];

/** Units that a price's heading may end with, as in "Price per kg". */
export const perUnit = {
  words: ["per"],
  units: ["kg", "kilo", "lb", "pound", "oz", "litre", "liter", "metre", "meter"],
};

/** What a stock cell may say in place of a number. */
export const stockWords = {
  none: ["out of stock", "sold out", "no", "false"],
  uncounted: ["in stock", "available", "yes", "true", "unlimited", "unknown", "backorder", "on backorder"],
};
