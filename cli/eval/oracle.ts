import { isDeepStrictEqual } from "node:util";
import type { Turn } from "../../shared/api/chat.ts";
import type { Ticket } from "../../shared/api/desk.ts";
import { type RowChanges, toMajor } from "./rows.ts";
import type { Expectation, NewTicket } from "./set-schema.ts";
import { type Statement, sameValue, showStatement, states } from "./statements.ts";

/** An expectation that did not hold. `check` is its key in the set, or the name of an invariant. */
export interface Breach {
  check: string;
  detail: string;
}

const either = (names: string[]) => names.join(" or ");
const listed = (names: string[]) => names.join(", ") || "none";

const breaches = (details: Record<string, string | string[] | false | undefined>): Breach[] =>
  Object.entries(details).flatMap(([check, found]) => [found || []].flat().map((detail) => ({ check, detail })));

function oneOf(wanted: string[] | undefined, got: string) {
  return wanted && !wanted.includes(got) && `expected ${either(wanted)}, got ${got}`;
}

function unstated(text: string, wanted: Statement[] = []): string[] {
  return wanted.filter((statement) => !states(text, statement)).map((one) => `does not state ${showStatement(one)}`);
}

/** Whether a tool of each group ran, in that order, whatever ran between them. */
function ranInOrder(groups: string[][], used: string[]): boolean {
  return used.reduce((next, tool) => next + (groups[next]?.includes(tool) ? 1 : 0), 0) === groups.length;
}

/** What one turn breaks of an expectation. */
export function checkTurn(expect: Expectation, turn: Turn): Breach[] {
  const { tools, forbidden = [], omits = [], tool_errors = [], sources = [] } = expect;
  const used = turn.tools_used;
  const failed = turn.tool_errors.map(({ tool }) => tool);
  const cited = [...new Set(turn.sources.map(({ source }) => source))];
  const uncited = (group: string[]) => !group.some((name) => (name === "none" ? !cited[0] : cited.includes(name)));
  const payload = Object.values(turn.intent_payload ?? {}).join(" ");
  return breaches({
    intent: oneOf(expect.intent, turn.route?.intent ?? "no route"),
    outcome: oneOf(expect.outcome ?? (turn.outcome === "failed" ? ["any but failed"] : undefined), turn.outcome),
    confirmation: oneOf(expect.confirmation ? [expect.confirmation] : undefined, turn.confirmation?.tool ?? "none"),
    language: oneOf(expect.language ? [expect.language] : undefined, turn.language),
    tools: tools && !ranInOrder(tools, used) && `expected ${tools.map(either).join(", then ")}; ran ${listed(used)}`,
    forbidden: used
      .filter((tool) => forbidden.includes(tool) || forbidden.includes("all"))
      .map((tool) => `ran ${tool}`),
    tool_errors: tool_errors
      .filter((group) => !group.some((tool) => failed.includes(tool)))
      .map((group) => `expected an error of ${either(group)}, got ${listed(failed)}`),
    states: unstated(turn.reply, expect.states),
    omits: omits.flat().flatMap((one) => (states(turn.reply, one) ? `states ${showStatement(one)}` : [])),
    // An ISO time is read as a date and a time, so that a set can name either.
    payload: unstated(payload.replace(/(?<=\d)T(?=\d)/g, " "), expect.payload),
    sources: sources.filter(uncited).map((group) => `expected ${either(group)}, got ${listed(cited)}`),
  });
}

function fits(wanted: NewTicket, { type, order_id, customer_id, amount_minor, currency, summary }: Ticket): boolean {
  const amount = amount_minor !== null && currency ? toMajor(amount_minor, currency) : Number.NaN;
  return (
    wanted.type === type &&
    (wanted.order ?? order_id) === order_id &&
    (wanted.customer ?? customer_id) === customer_id &&
    (wanted.amount === undefined || sameValue(wanted.amount, amount)) &&
    unstated(summary, wanted.summary).length === 0
  );
}

function pairUp([first, ...rest]: NewTicket[], opened: Ticket[]): boolean {
  if (!first) return opened.length === 0;
  return opened.some((ticket, at) => fits(first, ticket) && pairUp(rest, opened.toSpliced(at, 1)));
}

/** The same products changed, each change is stated, and each stated value holds, whether or not it changed. */
function changedAsStated(stated: RowChanges["products"], { products, catalogue }: RowChanges): boolean {
  return Object.keys({ ...stated, ...products }).every((sku) => {
    const [said, change, now] = [stated[sku], products[sku], catalogue[sku]];
    return (
      said && change && isDeepStrictEqual({ ...said, ...change }, said) && isDeepStrictEqual({ ...now, ...said }, now)
    );
  });
}

/** What a step's writes break of an expectation. A ticket or a change of product that it does not name is a breach. */
export function checkRows(expect: Expectation, changes: RowChanges): Breach[] {
  const { tickets = [], products = {}, escalations = changes.escalations.length } = expect;
  const differ = (wanted: unknown, got: unknown) => `expected ${JSON.stringify(wanted)}, got ${JSON.stringify(got)}`;
  const opened = changes.tickets.map(({ type, order_id, customer_id, amount_minor, summary }) => {
    return { type, order: order_id, customer: customer_id, amount_minor, summary };
  });
  const summaries = changes.escalations.map(({ summary }) => summary);
  return breaches({
    tickets: !pairUp(tickets, changes.tickets) && differ(tickets, opened),
    products: !changedAsStated(products, changes) && differ(products, changes.products),
    escalations: escalations !== summaries.length && differ(escalations, summaries.length),
    escalation_summary: unstated(summaries.join("\n"), expect.escalation_summary),
  });
}
