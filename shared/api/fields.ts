import { z } from "zod";

/** A name that callers choose and that appears in URLs: a thread, a tenant or a use-case. */
export const Name = z
  .string()
  .regex(/^\w[\w.:@+=~-]{0,127}$/, "must be 1 to 128 letters, digits or _.:@+=~- and start with a letter or digit");

export const CustomerId = z
  .string()
  .max(256)
  .regex(/^[^\p{Cc}]*[^\p{Cc}\s][^\p{Cc}]*$/u, "must not be blank or hold control characters");

export const PageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  cursor: z.string().max(1024).optional(),
});
export type PageQuery = z.infer<typeof PageQuery>;

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), next_cursor: z.string().nullable() });
}

export const ErrorBody = z
  .object({ error: z.object({ code: z.string(), message: z.string(), request_id: z.string() }) })
  .meta({ id: "Error" });

/** One line that names each bad field and what is wrong with it. */
export function describeIssues(error: z.ZodError, whole: string): string {
  return error.issues.map((issue) => `${issue.path.join(".") || whole}: ${issue.message}`).join("; ");
}
