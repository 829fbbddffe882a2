import { Refusal } from "../refusal.ts";

/** Why an expression has no value. */
export type MathsReason = "syntax" | "division_by_zero" | "domain" | "out_of_range" | "too_complex";

export class MathsError extends Refusal<MathsReason> {}
