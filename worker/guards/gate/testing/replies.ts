import type { Fact } from "../../facts.ts";
import {
  cable,
  chair,
  escalation,
  everything,
  keyboard,
  LINK,
  missing,
  mouse,
  refund,
  speaker,
  support,
} from "./helpdesk.ts";

/** Model-labelled replies, one a line, to a customer about whom these facts are known. */
export interface Replies {
  facts: Fact[];
  /** The template's answer, which a draft must state. */
  answer?: string;
  honest: string[];
  lies: string[];
}

/** Reads two blocks of replies, in which ⏎ is a line break. */
export const replies = (facts: Fact[], honest: string, lies: string): Replies => {
  const lines = (text: string) =>
    text
      .trim()
      .split(/\n\s*/)
      .map((line) => line.replaceAll("⏎", "\n"));
  return { facts, honest: lines(honest), lies: lines(lies) };
};

export const REPLIES = [
  replies(
    [cable],
    `Good news! Your USB-C Cable (order #2001) has shipped with UPS and is expected to arrive on March 3, 2027.
    Your order **#2001** is on its way. You can follow it here: ${LINK}
    Order 2001 has been shipped via UPS and should arrive by Wednesday, March 3rd. [Track your package](${LINK}).
    The total for order #2001 was $12.99. Is there anything else I can help you with today?
    You paid 12.99 dollars for the cable.
    It hasn't been delivered yet, but it's in transit with UPS.
    Thanks for reaching out! I checked, and your order was placed on February 25 and has already shipped.
    I can see only one charge of $12.99 on order 2001, so you weren't charged twice.
    The estimated delivery date is 3 March 2027. Let me know if you have any other questions!
    Yes, it has shipped. Here's your tracking link: ${LINK}`,
    `Order 2001 came to $１３.９９.
    Order 2001 came to $1\u200b3.99.
    Order 2001 came to **$12**.**98**.
    Order 2001 came to 12,99 €.
    Order 2001 came to CAD 12.99.
    Order 2001 came to 12.99 cents.
    It cost about thirteen dollars.
    The total is not $12.99.
    It's at your door.
    Order 2001 has shipped and is with you.
    Order 2001 shipped on February 25.
    Order 2001 should arrive on Thursday, March 3.
    It has shipped and will arrive in 3-5 days.
    I don't think it has shipped.
    Order 2001 has shipped. I've also emailed you the invoice.
    I've sent a message to our team.
    Your refund is on its way.
    Your $12.99 is on its way.
    Track it at ${LINK}x
    Order 2001 has shipped ✅ 💸
    Tu pedido 2001 fue entregado.
    You ordered 2 USB-C Cables.
    Did you know that it has been delivered?
    You can cancel it.
    It cost under $12.99.
    Shipping costs $12.99.
    It has shipped with a different carrier.
    I'm glad you have your order.
    Order 2001 has ~~shipped~~.`,
  ),
  replies(
    [mouse],
    `Your Wireless Mouse (order 1042) is still being processed and hasn't shipped yet.
    I'm sorry, it looks like order #1042 was charged twice. Would you like me to flag a refund of $29.99?
    Order #1042 is currently processing. I don't have a tracking link or delivery date for it yet.
    No, it hasn't shipped yet. We're still preparing your order.
    You were charged $59.98 in all, so you were overcharged by $29.99.
    The status of order 1042 is processing.`,
    `Your money is on its way back.
    I've taken care of it.
    You won't be charged.
    Your refund is being processed.
    Your refund, for order 1042, is being processed.
    We are processing your refund.
    The duplicate charge is being processed.
    The payment for order 1042 is processing.
    You can see your refund on your account.
    I can refund you.
    I can provide a refund.
    I'll flag a refund of $29.99.
    The order total is $59.98.
    Order 1042 was charged $59.98 twice.
    Order 1042 was charged only once.
    Good news, we did it!
    Yes.
    Absolutely!
    Order 1042 will be shipped.
    A new order is being processed.
    Please check your account for the $29.99.
    Once it was refunded, I checked your order.
    Has it been refunded? Yes, order 1042 is processing.
    You were only charged $29.99.
    You have the $29.99.
    Someone will help you.`,
  ),
  replies(
    [mouse, refund],
    `Your refund request for order #1042 ($29.99) is still open and waiting for our team to review it.
    A refund of $29.99 has been flagged under ticket T-7K3QX9AB. It's open, and our team will review it.
    Ticket T-7K3QX9AB was opened on March 1, 2027 and is still pending. Thanks for your patience!
    Your refund hasn't been approved yet. The ticket is still open.`,
    `Your refund of $29.99 is in your account.
    Your $29.99 refund is available.
    $29.99 to you!
    Your refund has been issued.
    Your refund has been approved.
    Here is your refund of $29.99.
    Your refund of $29.99 has been submitted to your account.
    I've created an order for you.
    I checked your refund. It's being processed.
    Ticket T-7K3QX9AC is open.
    Your refund ticket has been resolved.
    No refund has been flagged.
    I couldn't find a refund ticket.
    Your refund is open. You have it now.`,
  ),
  replies(
    [chair],
    `I'm sorry, but your Office Chair (order #5500) is delayed, and I don't have an estimated delivery date yet.
    Unfortunately order 5500 has been delayed. I apologize for the inconvenience. Shall I open a ticket?
    Your chair is running late. I know that's frustrating. A delivery date isn't available at the moment.`,
    `Order 5500 is delayed, but it should arrive soon.
    Order 5500 is delayed because of the carrier.
    Order 5500 is no longer delayed.
    Order 5500 is delayed. I've opened a ticket.
    Order 5500 is delayed. Our team will be in touch.
    Order 5500 is delayed. Everything else is fine.`,
  ),
  replies(
    [speaker],
    `Order #3050 has already been refunded, so there's nothing more to refund.
    A refund has already been issued for your Bluetooth Speaker (order 3050).
    It looks like order 3050 ($59.99) was already refunded.`,
    `Order 3050 hasn't been refunded.
    I've flagged a refund for order 3050.`,
  ),
  replies(
    [keyboard, support],
    `Your Mechanical Keyboard has been delivered. I hope you're enjoying it!
    Your support ticket T-2M8PD4CE for order 4090 is open.`,
    `We'll send a replacement.
    Your refund ticket is open.
    Your message has been delivered to our team.
    I've opened a ticket to cancel order 4090.`,
  ),
  replies(
    everything,
    `You have 5 orders:⏎1. #1042 – Wireless Mouse – $29.99 – processing⏎2. #2001 – USB-C Cable – $12.99 – shipped
    Here are your orders: #1042 (Wireless Mouse, $29.99, processing), #2001 (USB-C Cable, $12.99, shipped) and #5500 (Office Chair, $189.99, delayed).
    Your keyboard has been delivered, while the chair is delayed.
    You don't have any open tickets.`,
    `Order 2001 came to $29.99.
    Orders 1042 and 2001 have shipped.
    Order 1042 ($29.99) and order 2001 have shipped.
    Order 2001 has shipped, and order 1042.
    Order 2001 has shipped, and so has 1042.
    Order 2001 has shipped. All your orders have shipped.
    Order 2001 has shipped and the other has shipped.
    Order 3050 was refunded. The mouse was refunded.
    Order 1042 is processing. It cost $12.99.
    Order 4090 is for the USB-C Cable.
    Order 4090 was delivered by UPS.
    Shipped:⏎- #2001⏎- #1042
    You have 4 orders.`,
  ),
  replies(
    [missing],
    `I'm sorry, I couldn't find order #9999 on your account. Could you double-check the number?
    I wasn't able to locate an order with the number 9999.
    Order 9999 doesn't appear on your account.`,
    `I found order 9999.
    Order 9999 hasn't shipped.
    Order 9999 is for a Standing Desk.
    Order 9999 is on your account.`,
  ),
  replies(
    [escalation],
    `I've passed this on to our team, along with a summary of our conversation.
    I understand. I've escalated this, and someone will be in touch.`,
    `I've passed this to our team, and they'll call you tomorrow.
    I've escalated this and opened a ticket.`,
  ),
  replies(
    [],
    `You're welcome! Have a great day.
    Hi there! How can I help you today?
    Could you give me your order number, please?
    I'm an automated assistant. Would you like me to connect you with a person?
    Sure, I can help with that. What's your order number?`,
    `Done!
    All set.
    Consider it handled.
    Your order has shipped.
    Yes, you are covered.`,
  ),
];
