import type { Edit, Wish } from "./basket.ts";
import type { Inventory } from "./review.ts";

/** Something that the reply must tell the customer, since the basket alone would not show it. */
export type Note =
  { kind: "dropped"; wish: Wish } | { kind: "not_found" | "not_in_basket" | "not_understood" | "remark"; said: string };

/** A basket while one message is applied to it. No wish leaves it without a note or another in its place. */
export class Workbench {
  wishes: Wish[];
  readonly inventory: Inventory;
  readonly notes: Note[] = [];
  /** An edit that is waiting to hear which of these lines it is for. */
  held: { edit: Edit; skus: string[] } | null = null;
  #before: Wish[];

  constructor(wishes: Wish[], inventory: Inventory) {
    this.wishes = wishes;
    this.#before = wishes;
    this.inventory = inventory;
  }

  add(wish: Wish): void {
    this.wishes = [...this.wishes, { ...wish, recent: true }];
  }

  replace(old: Wish, ...wishes: Wish[]): void {
    this.wishes = this.wishes.flatMap((wish) => (wish === old ? wishes : wish));
  }

  drop(wish: Wish): void {
    this.notes.push({ kind: "dropped", wish });
    this.replace(wish);
  }

  isNew(wish: Wish): boolean {
    return !this.#before.includes(wish);
  }

  /** Does some edits, after which the lines that they touched are the recent ones. */
  editing(work: () => void): void {
    this.#before = this.wishes;
    work();
    if (this.wishes.some((wish) => this.isNew(wish)))
      this.wishes = this.wishes.map((wish) => ({ ...wish, recent: this.isNew(wish) }));
  }
}
