import { z } from "zod";
import { SearchRequest, SearchResults, StoredDocument } from "../../../shared/api/knowledge.ts";
import { defineTool, type Tool } from "../tool.ts";
import { Base64File } from "./base64.ts";

const Passages = z.array(z.object({ source: z.string(), text: z.string() }));

export const knowledgeSearch = defineTool({
  name: "knowledge_search",
  description: "Find the sentences of the uploaded documents that answer a question.",
  effect: "read",
  input: z.strictObject({ query: z.string().min(1).describe("The question.") }),
  output: Passages,
  run: ({ query }, { knowledge }) => knowledge.quote(query),
  passages: (passages) => passages,
  asText: (passages) => passages.map(({ text }) => text).join(" "),
});

/** Embedding and reranking on a small node can take a while. */
const SEARCH_MS = 30_000;

const { query, k } = SearchRequest.shape;

const semanticSearch = defineTool({
  name: "semantic_search",
  description:
    "Search the shop's documents by words and meaning. Gives the best passages, of which only those marked " +
    "relevant are likely to answer.",
  effect: "read",
  timeoutMs: SEARCH_MS,
  input: z.strictObject({ query: query.describe("What to look for."), k: k.describe("How many passages to give.") }),
  output: SearchResults,
  run: async ({ query, k }, { knowledge }) => ({ results: await knowledge.search(query, k) }),
});

const ragAnswer = defineTool({
  name: "rag_answer",
  description:
    "Answer a question with the sentences of the shop's documents that bear on it, word for word, and their " +
    "sources. The answer is null when they do not cover it.",
  effect: "read",
  timeoutMs: SEARCH_MS,
  input: z.strictObject({ query: query.describe("The question.") }),
  output: z.object({ answer: z.string().nullable(), sources: Passages }),
  async run({ query }, { knowledge }) {
    const sources = await knowledge.quote(query);
    return { answer: sources.map(({ text }) => text).join(" ") || null, sources };
  },
});

const ingestDocument = defineTool({
  name: "ingest_document",
  description:
    "Add a document to those that customers are answered from, in place of any with the same source. " +
    "Give one of text, url and content_base64.",
  effect: "upload",
  timeoutMs: 85_000,
  input: z
    .strictObject({
      source: z.string().trim().min(1).optional().describe("The name that answers cite. By default, the URL."),
      text: z.string().optional().describe("Plain text, Markdown or HTML."),
      url: z.string().optional().describe("A web page or a file to fetch."),
      content_base64: Base64File.optional().describe("A file's bytes, such as a PDF's."),
    })
    .refine(
      ({ text, url, content_base64 }) => [text, url, content_base64].filter((one) => one !== undefined).length === 1,
      "must have one of text, url and content_base64",
    )
    .refine(({ source, url }) => source ?? url, { path: ["source"], error: "is needed, unless there is a url" }),
  output: StoredDocument,
  run({ text = "", url, content_base64, source = url ?? "" }, { upload }) {
    if (!upload) throw new Error("A document cannot be uploaded from a conversation.");
    if (url !== undefined) return upload(source, { url });
    return upload(source, { bytes: content_base64 ?? Buffer.from(text) });
  },
});

export const ragPack: Tool[] = [ingestDocument, semanticSearch, ragAnswer, knowledgeSearch];
