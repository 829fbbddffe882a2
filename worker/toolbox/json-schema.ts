import { z } from "zod";

/**
 * A schema as callers are shown it: whole, with no reference, since many clients resolve none and it is also set inside
 * the OpenAPI document. What it cannot say, such as a refinement or a part that holds itself, is still checked.
 */
export function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): Record<string, unknown> {
  const { $schema: _, $defs = {}, ...root } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  function inlined(part: object, within: string[]): Record<string, unknown> {
    return JSON.parse(JSON.stringify(part), (key, value) => {
      // Python's validators cannot compile a Unicode class, and refuse the whole schema.
      if (key === "pattern" && typeof value === "string" && /\\p\{/i.test(value)) return undefined;
      if (typeof value?.$ref !== "string") return value;
      const { $ref, ...own } = value;
      const target = within.includes($ref) ? undefined : $defs[$ref.replace("#/$defs/", "")];
      return { ...(target && inlined(target, [...within, $ref])), ...own };
    });
  }
  return inlined(root, []);
}
