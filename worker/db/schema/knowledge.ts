import { index, integer, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Sentence } from "../../knowledge/chunks.ts";

/** Rows are inserted and deleted whole, apart from their vectors. Triggers mirror `stems` into FTS5. */
export const knowledgeChunks = sqliteTable(
  "knowledge_chunks",
  {
    seq: integer().primaryKey(),
    /** New whenever the text is, so that a vector of replaced text can never attach to its successor. */
    id: text().notNull().unique(),
    tenant: text().notNull(),
    usecase: text().notNull(),
    source: text().notNull(),
    position: integer().notNull(),
    /** The version of the reader and of the encodings in this row. */
    format: integer().notNull(),
    headings: text({ mode: "json" }).$type<string[]>().notNull(),
    sentences: text({ mode: "json" }).$type<Sentence[]>().notNull(),
    stems: text().notNull(),
    /** The embedding model of `vectors`. */
    model: text(),
    /** That model's cosine between unrelated texts. */
    floor: real(),
    /** Packed: the heading's, then each sentence's. */
    vectors: text({ mode: "json" }).$type<string[]>(),
    /** The language that its document was read in, and that `stems` are of. */
    language: text().notNull().default("en"),
    /** Of its content. An upload that has the same digest keeps this row. */
    digest: text(),
    /** The last upload that had it. */
    upload: text(),
  },
  (table) => [
    uniqueIndex("knowledge_chunks_by_source").on(table.tenant, table.usecase, table.source, table.digest),
    index("knowledge_chunks_by_model").on(table.tenant, table.usecase, table.model, table.id),
  ],
);
