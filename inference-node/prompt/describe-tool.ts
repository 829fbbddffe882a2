import { z } from "zod";

export type Tool = { name: string; description?: string; parameters?: Record<string, unknown> };

const Parameters = z.looseObject({
  properties: z.record(z.string(), z.looseObject({ description: z.string().optional() })).default({}),
  required: z.array(z.string()).default([]),
});

/** These tell a model nothing that the list does not. */
const SILENT = ["$schema", "title", "type", "additionalProperties"];

/** A tool as a short list, which takes about half the tokens of its JSON. What a list cannot say stays as JSON. */
export function describeTool({ name, description, parameters = {} }: Tool): string {
  const headline = description ? `${name}: ${description}` : name;
  const parsed = Parameters.safeParse(parameters);
  if (!parsed.success) return `${headline}\n${JSON.stringify(parameters)}`;
  const { properties, required, ...others } = parsed.data;
  const lines = Object.entries(properties).map(([key, { description: meaning, title, type, ...rules }]) => {
    const traits = [type, !required.includes(key) && "optional", ...asJson(rules)].filter(Boolean);
    return `- ${key}${traits.length > 0 ? ` (${traits.join(", ")})` : ""}${meaning ? `: ${meaning}` : ""}`;
  });
  // Pydantic gives a tool's description in its parameters too.
  const adds = ([key, value]: [string, unknown]) => !SILENT.includes(key) && value !== description;
  const rest = Object.fromEntries(Object.entries(others).filter(adds));
  return [headline, ...lines, ...asJson(rest)].join("\n");
}

const asJson = (keywords: object): string[] => (Object.keys(keywords).length > 0 ? [JSON.stringify(keywords)] : []);
