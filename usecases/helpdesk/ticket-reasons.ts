import { z } from "porch";

/** What a support ticket may be opened for. */
export const Reason = z.enum(["damaged", "wrong", "late", "missing", "cancel", "change", "refund", "return"]);
export type Reason = z.infer<typeof Reason>;
