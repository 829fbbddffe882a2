import { answer, defineIntent } from "porch";
import { smalltalkExamples } from "../examples/smalltalk.ts";
import { orderNumbersIn } from "../order-numbers.ts";
import { knowledge as specialist } from "../specialists.ts";

const REPLIES: Record<keyof typeof smalltalkExamples, string> = {
  greeting: "Hello! How can I help you today?",
  wellbeing: "I'm doing well, thank you for asking. What can I help you with?",
  thanks: "You're welcome! Is there anything else I can help with?",
  goodbye: "Goodbye, and take care!",
  acknowledgement: "Okay. I'm here if you need anything else.",
  dismissal: "Understood, I'll leave things as they are. Let me know if you need anything else.",
  needs_help: "Of course. Tell me what's going on, with the order number if you have one.",
  capabilities:
    "I can track an order, sort out a double charge, report a damaged or late order, cancel or change one, and answer " +
    "questions about our policies. You can also ask for a person at any time.",
  identity:
    "I'm the shop's automated assistant: a bot, not a person. If you'd rather talk to someone on our team, just ask.",
};

export const smalltalk = defineIntent({
  name: "smalltalk",
  description: "A greeting, thanks or goodbye, or a question about this assistant itself.",
  specialist,
  risk: "low",
  incidental: true,
  examples: smalltalkExamples,
  plan({ topic, text }) {
    const orders = topic === "needs_help" ? orderNumbersIn(text).map(({ id }) => id) : [];
    if (orders.length === 0) return answer(REPLIES[topic], { aside: true });
    return answer("Of course. Tell me what's going on with that order.", { focus: { orders } });
  },
});
