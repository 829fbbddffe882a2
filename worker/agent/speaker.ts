import type { Settings } from "../../shared/settings.ts";
import type { ThreadIdentity } from "../thread-identity.ts";
import type { Speaker } from "../tools/tool.ts";
import type { NewMessage } from "./message.ts";

/** WhatsApp writes Mexican and Argentine mobiles with a digit after the country code that their owners leave out. */
const digitsOf = (phone: string) => phone.replace(/\D/g, "").replace(/^(?:(52)1|(54)9)(?=\d{10}$)/, "$1$2");

/** Who is speaking. A staff key that names a customer speaks for that customer, and so is not staff. */
export function speakerOf(
  { tenant, customerId }: ThreadIdentity,
  { byStaffKey = false }: Pick<NewMessage, "byStaffKey">,
  settings: Settings,
): Speaker {
  if (customerId === null) return { customerId, isStaff: byStaffKey };
  const isPhone = tenant === "default" && /^\+?[\d ().-]+$/.test(customerId);
  return { customerId, isStaff: isPhone && settings.OWNER_PHONES.map(digitsOf).includes(digitsOf(customerId)) };
}
