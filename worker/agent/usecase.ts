import type { Risk } from "../../shared/api/chat.ts";
import type { Locale } from "../locales/locale.ts";
import type { ProbeSet } from "../models/probes.ts";
import type { Tool } from "../tools/tool.ts";
import type { Exchange, Focus } from "./memory.ts";
import type { Move } from "./moves.ts";
import type { Plan } from "./plans.ts";

/** What an intent selects: the only tools that its plan may use, how a model should write for it, and its budget. */
export interface Specialist {
  name: string;
  tools: Tool[];
  instructions?: string;
  /** The most tool calls that one request may make. */
  maxCalls: number;
}

/** One thing that the customer wants, as a plan sees it. */
export interface Request<Topic extends string = string> {
  /** The group of the intent's examples that it is most like. */
  topic: Topic;
  /** The part of the message that makes this request. */
  text: string;
  message: string;
  /** The message that began the request, when this one only adds to it. */
  earlier: string | null;
  /** What it adds: which thing is meant, or more about a write that was waiting for a yes. */
  adds: "reference" | "detail" | null;
  confidence: number;
  focus: Focus;
  /** The last few exchanges, oldest first. */
  window: Exchange[];
}

export interface Intent<Topic extends string = string> {
  name: string;
  /** What a routing model is told of it. */
  description: string;
  specialist: Specialist;
  risk: Risk;
  /** Small talk and the like, which gives way to any real request in the same message. */
  incidental?: boolean;
  /** Messages with this intent, grouped by topic. The router is fitted to them. */
  examples: Record<Topic, string[]>;
  plan(request: Request<Topic>): Plan | Move;
}

/** The request that a message may be adding to. */
export interface LastRequest {
  intent: string;
  /** The agent asked the customer something about it. */
  asked: boolean;
  focus: Focus;
}

export interface Usecase {
  name: string;
  description: string;
  /** Things to try, for `porch chat`. */
  suggestions: string[];
  locale: Locale;
  /** The ISO 4217 code of imported amounts that name none. */
  currency: string;
  /** The gate's rules, as YAML. */
  policy: string;
  intents: Intent[];
  /** Groups of words that the router should treat alike, which matters most when it has no embeddings. */
  synonyms?: string[][];
  /** The intents that take an unclear message, and a yes to the offer of a person. */
  roles: { unclear: string; person: string };
  /** `quote` keeps models from wording answers that come from documents. By default one may, with the quote added. */
  documents?: "quote" | "draft";
  /**
   * Whether a message only adds to the last request, as a bare order number does.
   * With `maybe` it continues that request unless the router is sure of another.
   * A `detail`, such as an address, is added to a write that is waiting for a yes.
   */
  continues?(text: string, last: LastRequest): "surely" | "maybe" | "detail" | "no";
  /** More probes for a model to pass, beyond the locale's. */
  probes?: Partial<ProbeSet>;
}

/** Declares an intent, so that its plan knows its topics. */
export const defineIntent = <Topic extends string>(intent: Intent<Topic>): Intent<Topic> => intent;
