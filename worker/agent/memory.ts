import type { Routed } from "./routing/router.ts";

/** What the conversation is about, in the use-case's own terms, so that "it" can be understood. Never evidence. */
export type Focus = Record<string, string[]>;

export interface Exchange {
  message: string;
  reply: string;
}

export interface Dialogue {
  /** The request that a bare reference, such as an order number, would continue. */
  last: Routed | null;
  /** That request is waiting for an answer to a question. */
  asked: boolean;
  /** The last reply offered a person, so a yes asks for one. */
  offered: boolean;
  /** Turns in a row that gave the customer nothing. */
  misses: number;
  focus: Focus;
  /** The request behind the latest write, which the answer to its question belongs to. */
  write: Routed | null;
}

/** All that the graph carries from one turn to the next. It is bounded, so a long thread costs no more. */
export interface Memory {
  version: 1;
  window: Exchange[];
  dialogue: Dialogue;
}

export const EMPTY_MEMORY: Memory = {
  version: 1,
  window: [],
  dialogue: { last: null, asked: false, offered: false, misses: 0, focus: {}, write: null },
};

const WINDOW_EXCHANGES = 6;
const WINDOW_CHARACTERS = 600;

const clip = (text: string) =>
  text.length > WINDOW_CHARACTERS ? `${text.slice(0, WINDOW_CHARACTERS).toWellFormed()}…` : text;

export function slideWindow(window: Exchange[], { message, reply }: Exchange): Exchange[] {
  return [...window, { message: clip(message), reply: clip(reply) }].slice(-WINDOW_EXCHANGES);
}
