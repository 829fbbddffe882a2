import { z } from "zod";

export const UsecaseList = z.object({
  items: z
    .array(
      z.object({
        name: z.string(),
        description: z.string(),
        suggestions: z.array(z.string()).describe("Messages to try."),
      }),
    )
    .describe("The default use-case comes first."),
});
export type UsecaseList = z.infer<typeof UsecaseList>;
