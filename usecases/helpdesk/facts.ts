import { type Fact, isFinished, type Money, type Order, type Ticket } from "porch";

export const isUnderway = (order: Order) => !isFinished(order);

export const isUnsettled = ({ status }: Ticket) => status === "open" || status === "in_progress";

/** What was charged beyond the order's total. */
export const surplusOf = ({ total, charge_count }: Order): Money => ({
  ...total,
  minor: total.minor * (charge_count - 1),
});

export function amountOf({ amount_minor: minor, currency }: Ticket): Money | null {
  return minor !== null && currency !== null ? { minor, currency } : null;
}

/** How many of each item, since a file may spread one over several lines. */
export function quantitiesOf({ lines }: Order): Map<string, number> {
  const groups = [...Map.groupBy(lines, ({ item }) => item.toLowerCase()).values()];
  return new Map(groups.map((same) => [same[0]?.item ?? "", same.reduce((sum, { quantity }) => sum + quantity, 0)]));
}

export function orderFact(order: Order): Fact {
  const { id, status, total, charge_count, created_at, eta, tracking_url, carrier } = order;
  const items = quantitiesOf(order);
  const duplicate = {
    overcharged: surplusOf(order),
    "charged in all": { ...total, minor: total.minor * charge_count },
  };
  return {
    kind: "order",
    id,
    status,
    names: [...items.keys()],
    amounts: { total, ...(charge_count > 1 && duplicate) },
    quantities: { ...Object.fromEntries(items), charges: charge_count },
    dates: { ...(created_at && { ordered: created_at }), ...(eta && { expected: eta }) },
    links: { ...(tracking_url && { tracking: tracking_url }) },
    details: { ...(carrier && { carrier }) },
  };
}

export function ticketFact(ticket: Ticket): Fact {
  const refund = amountOf(ticket);
  return {
    kind: "ticket",
    id: ticket.id,
    about: { kind: "order", id: ticket.order_id },
    status: ticket.status,
    details: { type: ticket.type },
    amounts: { ...(refund && { refund }) },
    dates: { opened: ticket.created_at.slice(0, 10) },
    actions: ticket.type === "refund" ? ["ticket_opened", "refund_flagged"] : ["ticket_opened"],
  };
}
