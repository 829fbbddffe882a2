import { english, spanish, type Usecase } from "porch";
import { claims, continues } from "./claims.ts";
import { synonyms } from "./examples/synonyms.ts";
import { humanRequest, smalltalk } from "./intents/courtesy.ts";
import { meeting } from "./intents/meeting.ts";
import { task, unknown, writing } from "./intents/open.ts";
import { readPage } from "./intents/read-page.ts";
import { calculation, documentQuestion, webQuestion } from "./intents/research.ts";
import mcp from "./mcp.json";
import englishPolicy from "./policy.en.yaml";
import spanishPolicy from "./policy.es.yaml";

/** A general assistant. Its common requests have authored plans, and a model plans the rest. */
export const assistant: Usecase = {
  name: "assistant",
  description: "A general assistant: arithmetic, web search, reading links, documents and meetings.",
  suggestions: [
    "What's 15% of 2,480?",
    "Add 3 and 4, then multiply by 5",
    "Summarize https://example.com",
    "Schedule a call with Ana tomorrow at 3pm",
    "¿Cuánto es la mitad de dos mil quinientos?",
  ],
  languages: [
    { locale: english, policy: englishPolicy },
    { locale: spanish, policy: spanishPolicy },
  ],
  currency: "USD",
  intents: [
    calculation,
    webQuestion,
    readPage,
    meeting,
    documentQuestion,
    writing,
    task,
    smalltalk,
    humanRequest,
    unknown,
  ],
  mcp,
  synonyms,
  roles: { unclear: unknown.name, person: humanRequest.name },
  // No check can prove that a paraphrase means what a page says, so other people's words are only ever quoted.
  documents: "quote",
  claims,
  continues,
};
