import { defineTool, z } from "porch";

export const knowledgeSearch = defineTool({
  name: "knowledge_search",
  description: "Find the sentences of the shop's policies that answer a question.",
  effect: "read",
  input: z.object({ query: z.string().min(1) }),
  output: z.array(z.object({ source: z.string(), text: z.string() })),
  run: ({ query }, { knowledge }) => knowledge.quote(query),
  passages: (passages) => passages,
});
