import type { Settings } from "../../shared/settings.ts";
import type { TenantDb } from "../db/database.ts";
import { threadEscalations } from "../db/escalations.ts";
import { customerTickets } from "../db/tickets.ts";
import type { Knowledge } from "../knowledge/knowledge.ts";
import { customerOrders } from "../records/stored-orders.ts";
import { storedProducts } from "../records/stored-products.ts";
import type { ThreadIdentity } from "../thread-identity.ts";
import type { Ports } from "./tool.ts";

interface PortParts extends Pick<Ports, "web" | "speaker" | "language"> {
  scope: TenantDb;
  owner: ThreadIdentity;
  settings: Settings;
  knowledge: Knowledge;
}

/** All that a tool may reach in one turn. */
export function openPorts({ scope, owner, settings, ...given }: PortParts): Ports {
  return {
    ...given,
    timeZone: settings.TIME_ZONE,
    orders: customerOrders(scope, owner.usecase, owner.customerId),
    products: storedProducts(scope, owner),
    tickets: customerTickets(scope, owner),
    escalations: threadEscalations(scope, owner),
  };
}
