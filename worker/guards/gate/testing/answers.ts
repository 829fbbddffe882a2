import type { Fact } from "../../facts.ts";
import { cable, chair, keyboard, LINK, mouse, order, refund, speaker, support } from "./helpdesk.ts";
import { type Replies, replies } from "./replies.ts";

const rugs = order("6001", "Desk Lamp", 12_000, "shipped", {
  names: ["Desk Lamp", "Rug"],
  quantities: { charges: 1, "Desk Lamp": 1, Rug: 2 },
});
const returned = { ...speaker, dates: { expected: "2027-03-09" } };

const to = (answer: string, facts: Fact[], honest: string, lies: string): Replies => ({
  ...replies(facts, honest, lies),
  answer,
});

/** Model-labelled drafts of the answers that a model is asked to word. */
export const ANSWERS = [
  to(
    "Order #2001 (USB-C Cable) has shipped with UPS.",
    [cable],
    `Your order #2001 (USB-C Cable) has shipped via UPS and is expected to arrive by March 3, 2027.
    Order #2001 has been shipped with UPS. You can track it here: ${LINK}
    Your USB-C Cable, order #2001, is on its way with UPS!
    Great news, your order #2001 has shipped! It should arrive on March 3.
    Order #2001 (USB-C Cable) shipped with UPS. Tracking link: ${LINK}
    Hi! Order #2001 is currently in transit with UPS. Is there anything else I can help with?
    Your order #2001 for the USB-C Cable has shipped. The estimated delivery date is March 3, 2027.
    Order #2001 has shipped with UPS, and you can follow it at ${LINK}.
    I checked on order #2001 and it has already shipped.
    Order #2001, your USB-C Cable, has shipped and is being carried by UPS.
    Your USB-C Cable (order #2001) has shipped with UPS and should arrive on March 3, 2027. You can track it at ${LINK}
    Good news — order #2001 is on its way with UPS.
    Order #2001 was shipped via UPS. Here's the tracking link: ${LINK}
    Hello! Your order #2001 (USB-C Cable) has been dispatched with UPS.
    Order #2001 has shipped and is on its way to you. Feel free to reach out if you have any questions.
    Your order #2001 has shipped with UPS. You can track your package using this link: ${LINK}
    I'm happy to report that order #2001 has shipped.
    Your USB-C Cable from order #2001 has shipped, and UPS is handling the delivery.
    The status of order #2001 is shipped. The carrier is UPS.`,
    `All your orders have shipped.
    Your other orders have shipped as well.
    Sure, I can cancel order 2001.
    It was expected on March 3.
    Has it been delivered? Already.
    It is on its way to us.
    Order #2001 has shipped twice.
    Sorry about the delay.
    I hope you enjoy your USB-C Cable!
    It has arrived by UPS.
    It has been already delivered.
    It shipped on February 25.
    It is expected on February 25.
    The order date is March 3.
    I checked with UPS.
    It has shipped by you.
    It was refunded?
    I don't have a tracking link for it.
    I'm sorry it has been cancelled.
    The good news is that it has arrived.
    Order #2001 shipped, delivered.
    It is showing as delivered.
    It has the status "delivered".
    It has been sent out and refunded.
    It is with UPS?
    We have already shipped your refund.
    Track it at https://track.example.com/1Z999
    [Track your refund](${LINK})
    Your refund: ${LINK}
    There is no delivery date.
    You should have it by February 25.
    It has shipped.?`,
  ),
  to(
    "Order #2001 (USB-C Cable) has shipped with UPS. It is expected on March 3, 2027.",
    [cable],
    `Order #2001 has shipped with UPS and is expected on March 3, 2027.
    Your order #2001 is on its way and should arrive by March 3, 2027.
    Order #2001 (USB-C Cable) has shipped with UPS, with an estimated delivery date of March 3, 2027.
    You can expect order #2001 on March 3, 2027. It has shipped with UPS.
    Your USB-C Cable (#2001) has shipped and is due to arrive on Wednesday, March 3.
    Order #2001 has shipped, and delivery is expected on March 3, 2027.
    Order #2001 (USB-C Cable) is expected to arrive on March 3, 2027. It has already shipped with UPS.
    Your order #2001 has shipped via UPS, and the expected delivery date is March 3, 2027.
    Order #2001 is in transit and should be delivered by March 3.
    Your USB-C Cable (order #2001) has shipped and is scheduled for delivery on March 3, 2027.
    Order #2001 has shipped with UPS and is estimated to arrive on 3 March 2027. Hope that helps!
    Order #2001 is on its way! You should receive it by March 3, 2027.`,
    `It will definitely arrive on March 3.
    It should arrive on March 3, 2026.
    It should arrive before March 3.
    It should arrive on March 3 or February 25.
    It has not shipped yet, and is expected on March 3.
    It was due on March 3, 2027.
    The ETA was March 3.
    It arrived on March 3.
    It was placed on March 3.
    Delivery is expected on Thursday, March 3.
    It has not arrived yet, March 3.`,
  ),
  to(
    "Order #1042 (Wireless Mouse) is being processed and hasn't shipped yet.",
    [mouse],
    `Your order #1042 (Wireless Mouse) is still being processed and hasn't shipped yet.
    Order #1042 is currently processing, so it hasn't shipped yet.
    Your Wireless Mouse (order #1042) hasn't shipped yet. It's still being processed.
    We're still processing order #1042. Thanks for your patience!
    Order #1042 for your Wireless Mouse is being prepared and has not been shipped yet.
    Order #1042 is being processed. I don't have a delivery date or tracking link for it yet.
    Order #1042 hasn't shipped yet, as it's still being processed.
    Order #1042 (Wireless Mouse) is currently being processed and has not shipped yet.
    Your Wireless Mouse, order #1042, is still processing.
    Thanks for checking in! Order #1042 is still being prepared for shipment.
    Your order #1042 hasn't shipped just yet, but it's being processed.
    Order #1042 is being processed, so there's no tracking link yet.
    We're currently preparing your order #1042 (Wireless Mouse). It hasn't shipped yet.
    Order #1042 is still being processed at the moment.`,
    `It was processing before I cancelled it.
    Here is your $29.99.
    The extra $29.99 is being processed.
    So is the extra charge.
    It came to $29.99. It is being processed.
    You were charged twice. It's being processed.
    It was charged twice. Good news! It is being prepared.
    It hasn't been refunded yet.
    It was being processed.
    Your refund request is open.
    Your request is being processed.
    We are processing your refund.
    We are processing your $29.99.
    Good news: $29.99.
    The status of order 1042 is "refunded".
    It is being processed, refunded.
    Our team is working on it.
    It came to $29.99. Thanks! I checked. It is processing.
    The total was $29.99, and it is being processed.
    The total for order 1042 is $29.99 and is being processed.
    You were charged $29.99 twice, but we are processing it.
    You were charged twice. I found it. We are now processing it.
    You were charged twice. The status of it is processing.
    It was charged twice, and is being refunded.
    It was charged twice. Our team will review it.
    You were charged twice, no problem.
    You were charged twice. I hope you enjoy it.
    It is being shipped.
    I checked on the $29.99.
    Your Wireless Mouse refund is being processed.
    No delivery date is available, refunded.
    It has not been shipped out yet, because it is refunded.
    It is processing and shipped.`,
  ),
  to(
    "Order #1042 (Wireless Mouse) came to $29.99.",
    [mouse],
    `Order #1042 came to $29.99.
    The total for order #1042 (Wireless Mouse) was $29.99.
    Your Wireless Mouse (order #1042) cost $29.99. It was charged twice.
    Your order #1042 totaled $29.99. Let me know if you have any other questions!
    The total cost of order #1042 is $29.99.
    Order #1042 (Wireless Mouse) came to a total of $29.99.
    Order #1042 was $29.99 for the Wireless Mouse.
    Your order #1042 (Wireless Mouse) came to $29.99 in total.
    The total for your Wireless Mouse (order #1042) is $29.99.
    Order #1042 cost $29.99, and it was charged twice.
    Order #1042 has a total of $29.99.
    The order total for #1042 was $29.99. Anything else I can help with?
    Your Wireless Mouse in order #1042 was $29.99.`,
    `Order #1042 came to $29.99 before we refunded it.
    Order #1042 cost $29.99 when it shipped.
    Order #1042 came to $29.99 and was charged once.
    You paid $29.99.
    You were charged $29.99 for order 1042.
    You were charged $29.99 only once.
    It was charged $59.98 twice.
    It was charged 1 times.
    Enjoy the $29.99!
    Order #1042 came to $29.99, $29.99.
    The total is $59.98.
    It came to -$29.99.
    It came to 29.99 euros.
    It came to $29.99 and was refunded.
    You were charged a total of $29.99.
    You paid a total of $29.99 for it.
    It was billed $29.99 once.
    It was billed $29.99.
    It was charged 3 times.
    It was $29.99 twice, once.
    The price is $29.990001.
    The price is 2999.
    The price is $29.99 - $29.99.
    The price is twenty nine dollars.
    It cost $29.99 CAD.
    It cost $29.99. 99.
    Your refund total is $29.99.
    Order #1042 (2 × Wireless Mouse) came to $29.99.`,
  ),
  to(
    "Order #6001 (Desk Lamp and 2 × Rug) came to $120.00.",
    [rugs],
    `Order #6001 came to $120.00 in total.
    Your order #6001 (Desk Lamp and 2 × Rug) cost $120.00.
    The total for order #6001 was $120.
    You paid $120.00 for order #6001.
    Order #6001, with a Desk Lamp and 2 Rugs, came to $120.00.
    Order #6001 (Desk Lamp and 2 Rugs) totaled $120.00.
    The total price of order #6001 is $120.00.
    Your order #6001 for a Desk Lamp and two Rugs came to $120.00.
    Order #6001 cost $120.00 altogether.`,
    `Each Desk Lamp cost $120.00.
    It came to $120.00 per item.
    The Desk Lamp cost $120.00.
    Your Desk Lamp (order #6001) was $120.00.
    Your Rug has shipped. It cost $120.00.
    Your Rug has shipped. The price was $120.00.
    The price of the lamp is $120.
    You paid $120 for 2 × Rug.
    The Desk Lamp and the Rug cost $120.
    The item cost $120.00.
    The Rug and the Rug cost $120.
    Your Rugs cost $120.00.
    Order #6001 for the Desk Lamp cost $120.00.
    Your Desk Lamp order was $120.
    Your Desk Lamp has shipped and cost $120.
    I found your Desk Lamp. It has shipped. It was $120.
    I found your Desk Lamp. You paid $120.
    I found your Desk Lamp. I don't have a delivery date. Its price is $120.
    Order #6001 (Desk Lamp and more) has shipped. The Desk Lamp cost $120.
    The Desk Lamp and more cost $120.
    Your Desk Lamps and 2 Rugs cost $120.
    The Desk Lamp, order #6001, was $120.00.
    The Desk Lamp was $120.00 and the 2 Rugs were $120.00.`,
  ),
  to(
    "Order #6001 is for Desk Lamp and 2 × Rug.",
    [rugs],
    `Order #6001 contains a Desk Lamp and 2 × Rug.
    Your order #6001 includes one Desk Lamp and two Rugs.
    Order #6001 is for 1 × Desk Lamp and 2 × Rug.
    Order #6001 includes a Desk Lamp and 2 Rugs.
    Your order #6001 consists of 1 Desk Lamp and 2 x Rug.`,
    `Order #6001 contains only the Desk Lamp.
    It contains a Desk Lamp.
    It contains a Desk Lamp and a Rug.
    It contains 2 × Desk Lamp and 1 × Rug.
    It contains a Desk Lamp, 2 × Rug and 2 × Rug.
    Order #6001 (Desk Lamp and 2 × Rug and more) has shipped.
    It contains 2 Rugs.
    It contains the Desk Lamp and the Rug.
    It is for a Desk Rug.
    It contains a Desk Lamp and 2 Rugs and more.
    Order 6001, which contains a Rug, has shipped.`,
  ),
  to(
    "Order #5500 (Office Chair) is delayed. I don't have a delivery date for it.",
    [chair],
    `I'm sorry, order #5500 (Office Chair) is delayed, and I don't have a delivery date for it yet.
    Unfortunately, your Office Chair (order #5500) has been delayed. I don't have an estimated delivery date.
    Order #5500 is currently delayed, and there's no delivery date available right now. Sorry for the wait!
    Your order #5500 is delayed and I don't have a delivery date at the moment. I apologize for the inconvenience.
    Order #5500 is delayed, and unfortunately I don't have a new delivery date yet.
    Your Office Chair order (#5500) is delayed. No delivery date is available yet.
    Unfortunately, order #5500 is delayed, and I don't have a delivery date for it yet. I'm sorry about the wait.
    I'm sorry, your Office Chair (order #5500) is running late. There isn't an estimated delivery date yet.
    Order #5500 has been delayed and we don't have an updated delivery date at this time. Thank you for your patience.
    Your order #5500 (Office Chair) is experiencing a delay. I don't currently have a delivery estimate.
    I'm afraid order #5500 is delayed, and a delivery date isn't available yet.
    Order #5500 is delayed, with no delivery date yet. Sorry about that!`,
    `It hasn't shipped yet.
    It is on its way.
    It was delayed.
    It is delayed by UPS.
    It is delayed, so it was charged once.
    You should receive it.
    I can't find it.
    It has been delayed and cancelled.
    It has not been dispatched.
    I couldn't find your order.
    It is being carried by UPS.
    It has been delayed, delivered.
    Expect it on March 3.`,
  ),
  to(
    "Order #4090 (Mechanical Keyboard) has been delivered.",
    [keyboard, support],
    `Your order #4090 (Mechanical Keyboard) has been delivered.
    Our records show that order #4090 was delivered. I hope you enjoy it!
    Good news, your Mechanical Keyboard (order #4090) has arrived.
    Order #4090 is marked as delivered. Anything else I can help you with?
    Order #4090 (Mechanical Keyboard) was successfully delivered.
    Your Mechanical Keyboard from order #4090 has been delivered. Let me know if you need further help.
    According to our records, order #4090 has already been delivered.
    Order #4090 shows as delivered.`,
    `All your orders have been delivered.
    Your ticket has been delivered.
    Your refund request is open.
    Your ticket is open. It has been delivered.
    Your support ticket has been resolved.
    It is in transit.
    It has not arrived yet.
    Your refund is awaiting review.
    Your refund ticket T-2M8PD4CE is open.
    Your ticket, a refund request, is open.
    Your ticket is open and was cancelled.
    It is open.`,
  ),
  to(
    "Order #3050 (Bluetooth Speaker) has already been refunded.",
    [returned],
    `Order #3050 (Bluetooth Speaker) has already been refunded.
    Your order #3050 for the Bluetooth Speaker was refunded.
    It looks like order #3050 has been refunded. Let me know if there's anything else you need.
    Your Bluetooth Speaker (order #3050) has been refunded.
    Order #3050 was already refunded. Is there anything else I can do for you?`,
    `It should arrive on March 9.
    The delivery date is March 9, 2027.
    It was refunded twice.
    It has an ETA of March 9.
    It has not arrived yet.
    It has been refunded $59.99.
    It came to $59.99. It was refunded twice.`,
  ),
  to(
    "Your refund ticket T-7K3QX9AB for order #1042 ($29.99) is open, waiting for our team.",
    [mouse, refund],
    `Your refund ticket T-7K3QX9AB for order #1042 ($29.99) is still open and waiting for our team.
    Your refund request for $29.99 on order #1042 is open. Our team will review it.
    Ticket T-7K3QX9AB, your $29.99 refund request for order #1042, is open and awaiting review.
    Your $29.99 refund request (T-7K3QX9AB) for order #1042 is currently open.
    The refund ticket for order #1042 ($29.99) is open. It's waiting for our team to review it.
    Your refund of $29.99 for order #1042 is still waiting for our team (ticket T-7K3QX9AB).
    Refund ticket T-7K3QX9AB ($29.99) for your Wireless Mouse is open. Thanks for your patience.
    Your refund ticket for order #1042 is open for $29.99 and is waiting on our team.
    I found your refund ticket T-7K3QX9AB for $29.99. It's still open.
    Your refund ticket T-7K3QX9AB for order #1042 ($29.99) is open and waiting for our team to review it.
    Your refund request for order #1042 ($29.99) is still open. Thanks for your patience!
    Ticket T-7K3QX9AB for your $29.99 refund on order #1042 is open and with our team.
    The refund request for your Wireless Mouse (order #1042) for $29.99 is currently open and awaiting review.
    Your $29.99 refund ticket (T-7K3QX9AB) is still waiting for our team.
    Your refund ticket #T-7K3QX9AB for $29.99 remains open.
    Your refund for order #1042 ($29.99) is awaiting review by our team.
    Your refund ticket (T-7K3QX9AB) for order #1042, for $29.99, is open.`,
    `It is being processed.
    Your refund of $29.99 is pending.
    Your refund ticket for $29.99 was open until it was approved.
    Our team is reviewing it.
    I hope you enjoy it!
    Your refund request for $59.98 is open.
    Your refund is in progress.
    I found your refund.
    Your refund for order 1042 is being processed.
    Your request for order 1042 is being processed.
    Your refund ticket is open. Order 1042 has been refunded.
    Your refund ticket is open and it is on its way.
    Your refund is waiting for review. It has been resolved.
    Your refund request for $29.99 for $29.99 was closed.
    Your support ticket for $29.99 is open.
    Your refund ticket was opened on March 3.
    I found your refund ticket. You paid $29.99.
    Your refund ticket is open. We are processing it.`,
  ),
  to(
    "Order #2001 (USB-C Cable) has shipped with UPS.\nOrder #1042 (Wireless Mouse) is being processed and hasn't shipped yet.",
    [cable, mouse],
    `Order #2001 has shipped, while order #1042 is still being processed.
    Your USB-C Cable (#2001) is on its way with UPS. Your Wireless Mouse (#1042) hasn't shipped yet.
    - Order #2001 (USB-C Cable) has shipped.⏎- Order #1042 (Wireless Mouse) is processing.
    Order #2001 has shipped with UPS, but order #1042 hasn't shipped yet.
    Order #1042 is being processed, and order #2001 has already shipped. Let me know if you need anything else.
    Order #2001: shipped with UPS.⏎Order #1042: still being processed.`,
    `Your order has shipped.
    It has shipped.
    Your USB-C Cable and Wireless Mouse have shipped.
    Your Wireless Mouse (order #2001) has shipped.
    Order 1042 is processing. It contains a USB-C Cable.
    Order 1042 is processing. Track it at ${LINK}
    Order 1042 is processing. The total was $12.99.
    Order 2001 has shipped, order 1042.
    Order 2001, order 1042, has shipped.
    I found order 1042 and the package has shipped.
    The total for order 2001 was $29.99.
    Order 1042 is processing. The carrier is UPS.`,
  ),
];
