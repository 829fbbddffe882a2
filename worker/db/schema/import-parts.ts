import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** The records of an import that is under way. Nothing reads them but the batch that ends it. */
export const importParts = sqliteTable(
  "import_parts",
  {
    tenant: text().notNull(),
    importId: text("import_id").notNull(),
    part: integer().notNull(),
    /** A JSON array of rows. The import that wrote it is its only reader, so it needs no version. */
    tuples: text().notNull(),
    stagedAt: integer("staged_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.importId, table.part] })],
);
