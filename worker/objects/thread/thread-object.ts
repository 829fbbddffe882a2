import type { RouteResult, Turn } from "../../../shared/api/chat.ts";
import { languageOf } from "../../agent/language.ts";
import { type NewMessage, withoutCards } from "../../agent/message.ts";
import { abandonTurn, previewRoute, runTurn } from "../../agent/run-turn.ts";
import type { Setting } from "../../agent/services.ts";
import { conversations } from "../../db/conversations.ts";
import { commit, openTenant } from "../../db/database.ts";
import { eraseThreads } from "../../db/erasure.ts";
import type { Env } from "../../env.ts";
import { maskCards } from "../../guards/personal-data.ts";
import { log } from "../../log.ts";
import { withDeadline } from "../../resilience/deadline.ts";
import type { ThreadIdentity } from "../../thread-identity.ts";
import { openLedger } from "../../tools/ledger.ts";
import { withCustomer } from "../addresses.ts";
import { UsecaseObject } from "../usecase-object.ts";
import { openActionStore } from "./action-store.ts";
import { admit, type Refusal, type Sender } from "./admission.ts";
import { openInbox, type Waiting } from "./inbox.ts";
import { migrate } from "./storage.ts";
import { openTimers } from "./timers.ts";

const MAX_ATTEMPTS = 5;
const MAX_WAITING = 100;
const WATCHDOG_MS = 3000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 60_000;
/** The rest go on under an alarm, since the free plan allows one invocation 50 D1 queries. */
const TURNS_AN_INVOCATION = 4;
/** Under the 100 seconds after which proxies give up on a silent response. */
const SYNC_WAIT_MS = 90_000;

export type Submission = { refused: Refusal } | { refused: null; turn: Turn | null };

export type JobReport = { status: "queued" | "running" } | { status: "finished"; turn: Turn };

/** One conversation. It stores a message before acknowledging it, and runs one turn at a time. */
export abstract class ThreadObject extends UsecaseObject {
  readonly #inbox = openInbox(this.ctx.storage.sql);
  readonly #timers = openTimers(this.ctx.storage);
  readonly #ledger = openLedger(openActionStore(this.ctx.storage));
  readonly #listeners = new Map<string, PromiseWithResolvers<Turn | null>>();
  /** Any awaited call lets other events in, so this, and not the object, is the lock. */
  #draining: Promise<void> | null = null;
  #erasing: Promise<void> | null = null;
  /** Failed attempts since a turn last finished, which set the pause before the next. */
  #setbacks = 0;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage);
    if (this.#inbox.head()) void this.#timers.set("drain", Date.now());
  }

  /** Stores the message, less any payment card. With `wait` it also gives the turn, unless that takes too long. */
  async submit(sender: Sender, message: NewMessage, wait: boolean): Promise<Submission> {
    const owner = admit(sender, this.#owner(), this.usecases.get().name);
    if (typeof owner === "string") return { refused: owner };
    if (this.#isDead()) return { refused: "erasing" };
    if (message.button && !this.#ledger.get(message.button.actionId)) return { refused: "not_found" };

    const status = this.#inbox.status(message.id);
    if (status === "finished")
      return { refused: null, turn: wait ? await this.#deliverStored(owner, message.id) : null };
    if (status === null) {
      if (this.#inbox.waiting() >= MAX_WAITING) return { refused: "full" };
      if (!this.#owner()) this.ctx.storage.kv.put("owner", owner);
      this.#inbox.add(withoutCards(message));
    }
    const finished = wait ? this.#listen(message.id) : null;
    void this.#drain();
    await this.#enrol(owner);
    return { refused: null, turn: finished && this.#deliver(await finished) };
  }

  async job(sender: Sender, messageId: string): Promise<JobReport | null> {
    const owner = this.ownerFor(sender);
    if (!owner) return null;
    const status = this.#inbox.status(messageId);
    if (status === "queued" || status === "running") return { status };
    const turn = await this.#deliverStored(owner, messageId);
    return turn && { status: "finished", turn };
  }

  /** The replies of these turns have been read in the transcript. */
  delivered(turnIds: string[]): void {
    const action = this.#ledger.latest();
    if (action && turnIds.includes(action.preparedBy)) this.#ledger.markSent(action.id, this.#inbox.lastArrived());
  }

  /** Whose thread this is, or null if it does not exist or the sender may not know. */
  ownerFor(sender: Sender): ThreadIdentity | null {
    const owner = this.#owner();
    return owner && !this.#isDead() && admit(sender, owner, owner.usecase) === owner ? owner : null;
  }

  async preview(sender: Sender, text: string): Promise<{ refused: Refusal } | { refused: null; result: RouteResult }> {
    const owner = admit(sender, this.#owner(), this.usecases.get().name);
    if (typeof owner === "string") return { refused: owner };
    const masked = maskCards(text);
    return { refused: null, result: await previewRoute(this.#setting(owner, masked), masked) };
  }

  /**
   * Marks the thread dead first, so that a running turn cannot write it back. False if there is no such thread, or if
   * a customer is named and it is not theirs.
   */
  async erase(customerId?: string): Promise<boolean> {
    const owner = this.#owner();
    if (!owner || (customerId !== undefined && customerId !== owner.customerId)) return false;
    this.ctx.storage.kv.put("dead", true);
    this.#erasing ??= this.#wipe(owner).finally(() => {
      this.#erasing = null;
    });
    await this.#erasing;
    return true;
  }

  override async alarm(): Promise<void> {
    for (const kind of this.#timers.due()) {
      // The platform drops an alarm after six failures, so the next is set before any work that may fail.
      await this.#timers.set(kind, kind === "expiry" ? null : Date.now() + WATCHDOG_MS);
      if (kind === "drain") await this.#drain();
      else if (kind === "erase") await this.erase();
      else this.#expire();
    }
    await this.#timers.arm();
  }

  #drain(): Promise<void> {
    this.#draining ??= this.#runWaiting().catch((error) => {
      this.#draining = null;
      log("error", "A thread's loop stopped, and its watchdog will resume it:", error);
    });
    return this.#draining;
  }

  async #runWaiting(): Promise<void> {
    await this.#timers.set("drain", Date.now() + WATCHDOG_MS);
    for (let turns = 0; ; turns++) {
      const owner = this.#owner();
      const head = this.#isDead() ? null : this.#inbox.head();
      if (owner && head && head.notBefore <= Date.now() && turns < TURNS_AN_INVOCATION) {
        const { button, call, text } = head.message;
        await this.#attempt(this.#setting(owner, button || call ? "" : text), head);
        continue;
      }
      // Released with no await since the inbox was read, or a message that came in between would wait for ever.
      this.#draining = null;
      return this.#timers.set("drain", head && Math.max(head.notBefore, Date.now()));
    }
  }

  async #attempt(setting: Setting, { message, attempts }: Waiting): Promise<void> {
    try {
      let turn = attempts > 0 ? await conversations(setting.scope).findTurn(setting.owner.threadId, message.id) : null;
      if (!turn) {
        // Counted only once D1 has answered, so that an outage delays a message and does not dead-letter it.
        this.#inbox.countAttempt(message.id);
        const finished = attempts < MAX_ATTEMPTS ? await runTurn(setting, message) : abandonTurn(setting, message);
        await this.ctx.storage.sync();
        if (this.#isDead()) return;
        await commit(setting.scope, finished.statements);
        turn = finished.turn;
        this.ctx.waitUntil(
          finished.afterwards?.().catch((error) => log("warn", "Work after a turn failed:", error)) ??
            Promise.resolve(),
        );
      }
      await this.#finish(turn);
    } catch (error) {
      log("error", `Attempt ${attempts + 1} at the turn ${message.id} failed:`, error);
      const pause = Math.min(FIRST_RETRY_MS * 1.5 ** this.#setbacks++, LAST_RETRY_MS);
      this.#inbox.postpone(message.id, Date.now() + pause);
    }
  }

  async #finish(turn: Turn): Promise<void> {
    this.#inbox.finish(turn.turn_id);
    this.#setbacks = 0;
    if (this.ctx.storage.kv.get("language") !== turn.language) this.ctx.storage.kv.put("language", turn.language);
    const action = this.#ledger.latest();
    if (action?.state === "prepared" && action.id !== turn.confirmation?.id) this.#ledger.move(action.id, "cancelled");
    if (turn.confirmation) await this.#timers.set("expiry", Date.parse(turn.confirmation.expires_at));
    this.#listeners.get(turn.turn_id)?.resolve(turn);
    this.#listeners.delete(turn.turn_id);
  }

  /** Closes a question that has run out, unless a waiting message may have answered it in time. */
  #expire(): void {
    const action = this.#ledger.latest();
    if (action?.state !== "prepared" || Date.now() < action.expiresAt || this.#inbox.head()) return;
    this.#ledger.move(action.id, action.sentAfter === undefined ? "cancelled" : "expired");
  }

  /** Lets the customer's erasure find this thread before D1 knows of it. */
  async #enrol({ tenant, customerId, threadId }: ThreadIdentity): Promise<void> {
    if (customerId === null || this.ctx.storage.kv.get("enrolled")) return;
    await withCustomer(this.env, { tenant, customerId }, async (roster) => roster.enrol(threadId));
    if (this.#owner()?.customerId === customerId) this.ctx.storage.kv.put("enrolled", true);
  }

  async #wipe(owner: ThreadIdentity): Promise<void> {
    await this.#timers.set("erase", Date.now() + WATCHDOG_MS);
    await this.#draining;
    const { tenant, customerId, threadId } = owner;
    await eraseThreads(openTenant(this.env.DB, tenant), [threadId]);
    if (customerId !== null)
      await withCustomer(this.env, { tenant, customerId }, async (roster) => roster.strikeOff(threadId));
    await this.ctx.blockConcurrencyWhile(async () => {
      await this.ctx.storage.deleteAll();
      migrate(this.ctx.storage);
    });
    for (const listener of this.#listeners.values()) listener.resolve(null);
    this.#listeners.clear();
  }

  #listen(messageId: string): Promise<Turn | null> {
    const listener = this.#listeners.get(messageId) ?? Promise.withResolvers<Turn | null>();
    this.#listeners.set(messageId, listener);
    return withDeadline(SYNC_WAIT_MS, () => listener.promise).catch(() => null);
  }

  /** A question counts as sent once a caller has been handed the turn that asks it. */
  #deliver(turn: Turn | null): Turn | null {
    if (turn?.confirmation) this.#ledger.markSent(turn.confirmation.id, this.#inbox.lastArrived());
    return turn;
  }

  async #deliverStored({ tenant, threadId }: ThreadIdentity, turnId: string): Promise<Turn | null> {
    return this.#deliver(await conversations(openTenant(this.env.DB, tenant)).findTurn(threadId, turnId));
  }

  #setting(owner: ThreadIdentity, text: string): Setting {
    const before = this.usecases.get(owner.usecase, this.ctx.storage.kv.get<string>("language"));
    const usecase = this.usecases.get(owner.usecase, languageOf(text, before, this.#ledger.latest()));
    const scope = openTenant(this.env.DB, owner.tenant);
    return { env: this.env, scope, owner, usecase, ledger: this.#ledger };
  }

  #owner(): ThreadIdentity | undefined {
    return this.ctx.storage.kv.get<ThreadIdentity>("owner");
  }

  #isDead(): boolean {
    return this.ctx.storage.kv.get<boolean>("dead") === true;
  }
}
