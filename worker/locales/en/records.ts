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
