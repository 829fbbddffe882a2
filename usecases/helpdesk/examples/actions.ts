export { orderChangeExamples } from "./order-change.ts";
export { orderProblemExamples } from "./order-problem.ts";
export { refundRequestExamples } from "./refund-request.ts";
