import { type OutputUnit, Validator } from "@cfworker/json-schema";
import { z } from "zod";
import type { JsonSchema } from "../models/jobs/json.ts";

export type Arguments = Record<string, unknown>;

/** These only say that a part is wrong, and the part's own error follows. */
const WRAPPERS = "properties additionalProperties patternProperties items prefixItems allOf $ref if".split(" ");

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

/** Throws if the schema cannot be used. A pattern in another language's dialect is left for the server to check. */
export function validatorOf(schemaText: string): Validator {
  const schema = JSON.parse(schemaText, (key, value) =>
    key === "pattern" && typeof value === "string" && !compiles(value) ? undefined : value,
  );
  const draft = /draft-0([47])/.exec(String(schema.$schema))?.[1];
  return new Validator(schema, draft === "4" || draft === "7" ? draft : "2020-12", false);
}

function issuesOf(validator: Validator, args: unknown): { path: string[]; message: string }[] {
  const pathOf = ({ instanceLocation }: OutputUnit) => instanceLocation.split("/").slice(1).map(decodeURIComponent);
  try {
    const { errors } = validator.validate(args);
    const own = errors.filter(({ keyword }) => !WRAPPERS.includes(keyword));
    // The validator also counts a property that has failed as an additional one.
    const isRepeat = (unit: OutputUnit) =>
      unit.keyword === "false" &&
      own.some((it) => it !== unit && `${it.instanceLocation}/`.startsWith(`${unit.instanceLocation}/`));
    return (own.length > 0 ? own.filter((unit) => !isRepeat(unit)) : errors).map((unit) => ({
      path: pathOf(unit),
      message: unit.keyword === "false" ? "is not an argument" : unit.error,
    }));
  } catch {
    return [{ path: [], message: "cannot be checked against the tool's schema" }];
  }
}

/** Checks arguments against the server's own schema and changes nothing in them. To a planner it is the outline. */
export function argumentsSchema(schemaText: string, outline: JsonSchema): z.ZodType<Arguments> {
  let validator: Validator | undefined;
  return z
    .custom<Arguments>((value) => typeof value === "object" && value !== null && !Array.isArray(value))
    .superRefine((args, context) => {
      validator ??= validatorOf(schemaText);
      for (const issue of issuesOf(validator, JSON.parse(JSON.stringify(args))))
        context.addIssue({ code: "custom", ...issue });
    })
    .meta({ ...outline });
}

/** Arguments as JSON that reads back to the same value, with every invisible character and curly quote spelled out. */
export const showArguments = (args: Arguments) =>
  JSON.stringify(args).replace(/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}“”\ufffc]/gu, (found) =>
    found.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
