import type { OutputUnit } from "@cfworker/json-schema";
import { z } from "zod";
import { clip } from "../../shared/text.ts";
import type { Locale } from "../locales/locale.ts";
import { checkerOf } from "./checker.ts";
import type { ListedTool } from "./listing.ts";
import { screened } from "./screening.ts";

export type Arguments = Record<string, unknown>;

/** These only say that a part is wrong, and the part's own error follows. */
const WRAPPERS = "properties additionalProperties patternProperties items prefixItems allOf $ref if".split(" ");

const MAX_ISSUES = 10;
const MAX_ISSUE_CHARACTERS = 200;

/** An issue repeats parts of the schema that its outline leaves out, and a planner reads it, so it is screened. */
function issuesOf(errors: OutputUnit[], locales: readonly Locale[]) {
  const own = errors.filter(({ keyword }) => !WRAPPERS.includes(keyword));
  // The validator also counts a property that has failed as an additional one.
  const isRepeat = (unit: OutputUnit) =>
    unit.keyword === "false" &&
    own.some((it) => it !== unit && `${it.instanceLocation}/`.startsWith(`${unit.instanceLocation}/`));
  return (own.length > 0 ? own.filter((unit) => !isRepeat(unit)) : errors).slice(0, MAX_ISSUES).map((unit) => ({
    path: unit.instanceLocation.split("/").slice(1).map(decodeURIComponent),
    message:
      unit.keyword === "false"
        ? "is not an argument"
        : screened(clip(unit.error, MAX_ISSUE_CHARACTERS), locales) || "does not fit the tool's schema",
  }));
}

/** Checks arguments against the server's own schema and changes nothing in them. To a planner it is the outline. */
export function argumentsSchema(
  { inputSchema, inputOutline }: ListedTool,
  locales: readonly Locale[],
): z.ZodType<Arguments> {
  let check: ReturnType<typeof checkerOf> | undefined;
  return z
    .custom<Arguments>((value) => typeof value === "object" && value !== null && !Array.isArray(value))
    .superRefine((args, context) => {
      try {
        check ??= checkerOf(inputSchema, inputOutline);
        for (const issue of issuesOf(check(JSON.parse(JSON.stringify(args))), locales))
          context.addIssue({ code: "custom", ...issue });
      } catch {
        context.addIssue({ code: "custom", message: "cannot be checked against the tool's schema" });
      }
    })
    .meta(JSON.parse(inputOutline));
}

/** Arguments as JSON that reads back to the same value, with every invisible character and curly quote spelled out. */
export const showArguments = (args: Arguments) =>
  JSON.stringify(args).replace(/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}“”\ufffc]/gu, (found) =>
    found.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
