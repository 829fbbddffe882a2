import { complaintExamples, humanRequestExamples } from "./en/escalation.ts";
import { otherRequestExamples, policyQuestionExamples } from "./en/knowledge.ts";
import { orderChangeExamples } from "./en/order-change.ts";
import { orderProblemExamples } from "./en/order-problem.ts";
import { orderStatusExamples } from "./en/order-status.ts";
import { refundRequestExamples } from "./en/refund-request.ts";
import { smalltalkExamples } from "./en/smalltalk.ts";
import { unknownExamples } from "./en/unknown.ts";
import * as orders from "./es/orders.ts";
import * as questions from "./es/questions.ts";
import * as talk from "./es/talk.ts";

/** Every topic needs examples in each language. */
function both<Topic extends string>(en: Record<Topic, string[]>, es: Record<NoInfer<Topic>, string[]>) {
  const topics = { ...en };
  for (const topic in topics) topics[topic] = [...en[topic], ...es[topic]];
  return topics;
}

/** By intent, then by topic. */
export const examples = {
  order_status: both(orderStatusExamples, orders.orderStatus),
  refund_request: both(refundRequestExamples, orders.refundRequest),
  order_problem: both(orderProblemExamples, orders.orderProblem),
  order_change: both(orderChangeExamples, orders.orderChange),
  policy_question: both(policyQuestionExamples, questions.policyQuestion),
  complaint: both(complaintExamples, talk.complaint),
  human_request: both(humanRequestExamples, talk.humanRequest),
  other_request: both(otherRequestExamples, questions.otherRequest),
  smalltalk: both(smalltalkExamples, talk.smalltalk),
  unknown: both(unknownExamples, questions.unknown),
};
