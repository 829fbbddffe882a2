import { z } from "zod";
import { defineTool, type Tool } from "../tool.ts";
import { arithmeticTools } from "./maths/arithmetic.ts";
import { type Calculation, calculate } from "./maths/calculate.ts";
import { stringTools } from "./strings/tools.ts";

/** "1 / 4 = 0.25", or with ≈ for a rounded result. */
export const equationOf = ({ expression, result, exact }: Calculation) =>
  `${expression} ${exact ? "=" : "≈"} ${result}`;

export const mathSolver = defineTool({
  name: "math_solver",
  description:
    "Calculate an arithmetic expression exactly, such as (3 + 4) * 5, 15% * 80, 2^10 or sqrt(18). Numbers only, no words.",
  effect: "read",
  computes: true,
  input: z.strictObject({ expression: z.string().min(1).describe("The expression, in digits and operators.") }),
  output: z.object({ expression: z.string(), result: z.string(), exact: z.boolean() }),
  run: async ({ expression }) => calculate(expression),
  // The whole equation is the name, so a reply cannot put one sum's result beside another.
  facts: (calculation) => [{ kind: "calculation", id: calculation.expression, names: [equationOf(calculation)] }],
  report: equationOf,
  asText: ({ result }) => (result.startsWith("-") ? `(${result})` : result),
});

export const utilPack: Tool[] = [mathSolver, ...arithmeticTools, ...stringTools];
