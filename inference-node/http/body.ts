import type { z } from "zod";
import { ApiError } from "../api-error.ts";

/** Parses a JSON body. A refusal names the field, and a field that the schema lacks is refused, not ignored. */
export async function readBody<T>(request: Request, schema: z.ZodType<T>): Promise<T> {
  const json = await request.json().catch(() => {
    throw new ApiError(400, "invalid_json", "The request body is not valid JSON.");
  });
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  if (issue?.code === "unrecognized_keys") {
    const fields = issue.keys.map((key) => [...issue.path, key].join("."));
    throw new ApiError(400, "unsupported_parameter", `This node does not support ${fields.join(", ")}.`, fields[0]);
  }
  const field = issue?.path.join(".") || null;
  throw new ApiError(400, "invalid_value", `${field ?? "The request body"}: ${issue?.message}.`, field);
}
