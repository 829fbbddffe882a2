import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** A single row: the last run of `porch start` that finished its set-up. */
export const lastBoot = sqliteTable("last_boot", {
  slot: integer().primaryKey(),
  bootId: text("boot_id").notNull(),
});
