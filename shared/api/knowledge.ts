import { z } from "zod";
import { MAX_MESSAGE_CHARACTERS } from "./chat.ts";
import { Name } from "./fields.ts";

export const StoredDocument = z.object({ source: z.string(), chunks: z.number() });

export const SearchRequest = z.object({
  query: z.string().min(1).max(MAX_MESSAGE_CHARACTERS),
  usecase: Name.optional(),
  k: z.number().int().min(1).max(50).default(5),
});

export const SearchResults = z.object({
  results: z.array(z.object({ source: z.string(), text: z.string(), score: z.number(), relevant: z.boolean() })),
});
