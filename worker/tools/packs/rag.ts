import { z } from "zod";
import { defineTool } from "../tool.ts";

export const knowledgeSearch = defineTool({
  name: "knowledge_search",
  description: "Find the sentences of the uploaded documents that answer a question.",
  effect: "read",
  input: z.object({ query: z.string().min(1) }),
  output: z.array(z.object({ source: z.string(), text: z.string() })),
  run: ({ query }, { knowledge }) => knowledge.quote(query),
  passages: (passages) => passages,
  asText: (passages) => passages.map(({ text }) => text).join(" "),
});

export const ragPack = [knowledgeSearch];
