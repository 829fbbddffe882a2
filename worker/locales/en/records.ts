/** Other headings for the order columns. A bare "customer" or "price" is absent: it may be a name, or a unit price. */
export const orderHeadings = {
  order_id: ["order", "order number", "order no", "order nr", "order ref", "order reference"],
  customer_id: ["customer number", "customer no", "client id"],
  email: ["email address", "customer email"],
  phone: ["phone number", "telephone", "mobile", "customer phone"],
  item: ["item name", "product", "product name"],
  quantity: ["qty"],
  amount: ["total", "order total", "total amount", "grand total"],
  currency: ["currency code"],
  status: ["order status"],
  charge_count: ["times charged"],
  created_at: ["created", "created on", "date", "date created", "order date"],
  carrier: ["courier", "shipping carrier"],
  tracking_url: ["tracking link"],
  eta: ["estimated delivery", "estimated delivery date", "expected delivery"],
};

/** Other words for a status. "Completed" is absent: it means shipped in some shops and delivered in others. */
export const orderStatuses = {
  processing: ["pending", "in progress", "in process", "preparing", "packing", "unfulfilled", "awaiting shipment"],
  shipped: ["sent", "dispatched", "despatched", "in transit", "on its way", "out for delivery", "fulfilled"],
  delivered: ["arrived"],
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

/** Other headings for the product columns. A bare "cost" is absent: it is what the shop paid. */
export const productHeadings = {
  name: ["product", "product name", "item", "item name", "title"],
  price: ["unit price", "sale price", "selling price", "retail price", "regular price", "variant price"],
  sku: ["code", "product code", "item code", "product id", "item id", "variant sku", "id"],
  currency: ["currency code"],
  stock: ["quantity", "qty", "inventory", "on hand", "in stock", "stock quantity", "available"],
  aliases: ["alias", "synonyms", "other names", "also known as"],
  category: ["categories", "department", "product category", "product type"],
  unit: ["units", "unit of measure", "uom", "sold by"],
  description: ["details", "product description"],
};

/** Units that mean "one of them". */
export const pieces = ["each", "ea", "piece", "pieces", "pc", "pcs", "unit", "units", "item"];

/** What a stock cell may say in place of a number. */
export const stockWords = {
  none: ["out of stock", "sold out", "no"],
  uncounted: ["in stock", "available", "yes", "unlimited", "unknown"],
};
