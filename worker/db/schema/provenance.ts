import { integer, text } from "drizzle-orm/sqlite-core";

/** Where an order or a product came from, and when. */
export const provenanceColumns = () => ({
  /** It is the use-case's fictional example, which never expires. */
  demo: integer({ mode: "boolean" }).notNull().default(false),
  /** When its status or price was last written, in epoch milliseconds. */
  asOf: integer("as_of").notNull().default(0),
  /** The feed that still lists it, each of whose fetches vouches for it without writing this row. */
  feedId: text("feed_id"),
  /** Of the record as that feed lists it. */
  feedDigest: text("feed_digest"),
});
