/**
 * Calls finish in any order, but committing an offset vouches for all before it. So a message is committed only once it
 * and every earlier one of its partition have been answered, and never after one that failed.
 */
export class CommitOrder {
  readonly #answered = new Map<number, Promise<unknown>>();

  /** Settles once the commit is made, and fails if it cannot be. */
  async add(partition: number, answered: Promise<unknown>, commit: () => unknown): Promise<void> {
    const all = Promise.all([this.#answered.get(partition), answered]).then(() => {});
    this.#answered.set(partition, all);
    await all;
    await commit();
  }
}
