/** A chunk's vector from one model. */
export type Held = { id: string; model: string };

/**
 * What one index may hold, since Vectorize cannot be asked for a list. A vector is noted before it is sent and
 * forgotten after it is deleted, so a crash leaves none unaccounted for.
 */
export function openIndexLedger(sql: SqlStorage, name: string) {
  sql.exec(`create table if not exists indexed_v1 (
    name text, model text, id text, sent_at integer, primary key (name, model, id)) without rowid`);
  const each = "select value from json_each(?)";

  return {
    /** `sentAt` is null until the index has taken them. */
    note(model: string, ids: string[], sentAt: number | null): void {
      sql.exec(
        "insert or replace into indexed_v1 select ?, ?, value, ? from json_each(?)",
        ...[name, model, sentAt, JSON.stringify(ids)],
      );
    },

    forget(model: string, ids: string[]): void {
      sql.exec(
        `delete from indexed_v1 where name = ? and model = ? and id in (${each})`,
        name,
        model,
        JSON.stringify(ids),
      );
    },

    /** For an index that turns out to have lost what it was sent. */
    doubtAll: () => void sql.exec("update indexed_v1 set sent_at = null where name = ?", name),

    list: () =>
      sql.exec<Held & { sent_at: number | null }>("select id, model, sent_at from indexed_v1 where name = ?", name),

    oneSentBefore: (time: number): Held | undefined =>
      sql
        .exec<Held>("select id, model from indexed_v1 where name = ? and sent_at < ? limit 1", name, time)
        .toArray()[0],
  };
}
