import type { Tool } from "@modelcontextprotocol/client";
import { type McpServer, safeName } from "../../shared/mcp-file.ts";
import { clip } from "../../shared/text.ts";
import type { Locale } from "../locales/locale.ts";
import { tidy } from "../web/readable.ts";
import { checkerOf } from "./checker.ts";
import { outlineOf } from "./outline.ts";
import { isHostile, screened } from "./screening.ts";

const MAX_TOOLS = 200;
const MAX_NAME_CHARACTERS = 100;
const MAX_SCHEMA_CHARACTERS = 30_000;
const MAX_LISTING_CHARACTERS = 600_000;
const MAX_SKIPPED = 20;
const DESCRIPTION_CHARACTERS = { tool: 300, part: 100 };

/** A server's tool, as it is stored. Schemas are JSON text. */
export interface ListedTool {
  name: string;
  /** What the server calls it. */
  original: string;
  description: string;
  effect: "read" | "write";
  isAuthoritative: boolean;
  inputSchema: string;
  inputOutline: string;
  outputOutline: string;
}

/** What is known of a server. While it is down, its tools are those that it last had. */
export interface Listing {
  state: "up" | "down" | "connecting";
  problem: string | null;
  tools: ListedTool[];
  skipped: { name: string; why: string }[];
}

export const CONNECTING: Listing = { state: "connecting", problem: null, tools: [], skipped: [] };

/** The names that a server's tools must keep clear of, and the languages that their text is screened in. */
export interface Surroundings {
  ownTools: string[];
  servers: string[];
  locales: readonly Locale[];
}

/** Whether one of the names fits one of the owner's patterns, in which `*` stands for anything. */
export const matches = (patterns: string[], ...names: string[]) =>
  patterns.some((pattern) => {
    const parts = pattern.split(/\*+/).map((part) => part.replace(/\W/g, "\\$&"));
    const whole = new RegExp(`^${parts.join(".*")}$`, "s");
    return names.some((name) => whole.test(name));
  });

/** Why a name cannot be used. It depends on no other server's state, so a name never changes hands. */
function clash(name: string, server: McpServer, { ownTools, servers }: Surroundings): string | undefined {
  if (name === `${server.name}_`) return "Its name has no letter or digit.";
  if (ownTools.includes(name)) return "The use-case has its own tool of that name. Rename the server.";
  const owner = servers.find((other) => other.length > server.name.length && name.startsWith(`${other}_`));
  return owner && `That name belongs to the server ${owner}.`;
}

function toListed(tool: Tool, name: string, server: McpServer, locales: readonly Locale[]): ListedTool | string {
  const inputSchema = JSON.stringify(tool.inputSchema);
  if (inputSchema.length > MAX_SCHEMA_CHARACTERS) return `Its schema is over ${MAX_SCHEMA_CHARACTERS} characters long.`;
  const describer = (most: number) => (text: string) => tidy(screened(clip(tidy(text), most), locales));
  const outline = (schema: unknown) => JSON.stringify(outlineOf(schema, describer(DESCRIPTION_CHARACTERS.part)));
  const [inputOutline, outputOutline] = [outline(tool.inputSchema), outline(tool.outputSchema)];
  checkerOf(inputSchema, inputOutline);
  if (isHostile([name, inputOutline, outputOutline].join("\n"), locales))
    return "Its name or its schema holds what reads as instructions to a model.";
  return {
    name,
    original: tool.name,
    description: describer(DESCRIPTION_CHARACTERS.tool)(tool.description ?? tool.title ?? "") || safeName(tool.name),
    effect: matches(server.read, tool.name, name) ? "read" : "write",
    isAuthoritative: matches(server.authoritative, tool.name, name),
    inputSchema,
    inputOutline,
    outputOutline,
  };
}

/** Chooses, names and screens a server's tools. One that cannot be imported costs the others nothing. */
export function listingOf(server: McpServer, offered: Tool[], around: Surroundings): Listing {
  const nameOf = (tool: Tool) => `${server.name}_${safeName(tool.name.slice(0, MAX_NAME_CHARACTERS))}`;
  const fits = (patterns: string[], tool: Tool) =>
    matches(patterns, tool.name.slice(0, MAX_NAME_CHARACTERS), nameOf(tool));
  const wanted = offered.filter((tool) => fits(server.allow, tool) && !fits(server.deny, tool));
  const tools: ListedTool[] = [];
  const skipped: Listing["skipped"] = [];
  let room = MAX_LISTING_CHARACTERS;

  function read(name: string, twins: Tool[]): ListedTool | string {
    const [tool, another] = twins.length > 1 ? twins.filter((it) => safeName(it.name) === it.name) : twins;
    if (!tool || another) return "Several of the server's tools would have that name. Deny all but one.";
    if (tool.name.length > MAX_NAME_CHARACTERS) return `Its name is over ${MAX_NAME_CHARACTERS} characters long.`;
    if (tools.length >= MAX_TOOLS || room <= 0) return 'The server has too many tools. Choose some with "allow".';
    try {
      return clash(name, server, around) ?? toListed(tool, name, server, around.locales);
    } catch {
      return "Its schema cannot be read.";
    }
  }

  for (const [name, twins] of Map.groupBy(wanted, nameOf)) {
    const listed = read(name, twins);
    if (typeof listed === "string") skipped.push({ name, why: listed });
    else {
      tools.push(listed);
      room -= JSON.stringify(listed).length;
    }
  }
  return { state: "up", problem: null, tools, skipped: skipped.slice(0, MAX_SKIPPED) };
}
