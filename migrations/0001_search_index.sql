-- Holds no text of its own. `collection` is one token for each tenant and use-case.
CREATE VIRTUAL TABLE `knowledge_words` USING fts5(collection, stems, content='', tokenize='unicode61 remove_diacritics 2');
--> statement-breakpoint
CREATE TRIGGER `knowledge_words_insert` AFTER INSERT ON `knowledge_chunks` BEGIN
  INSERT INTO `knowledge_words` (rowid, collection, stems)
  VALUES (new.seq, hex(new.tenant) || 'x' || hex(new.usecase), new.stems);
END;
--> statement-breakpoint
CREATE TRIGGER `knowledge_words_delete` AFTER DELETE ON `knowledge_chunks` BEGIN
  INSERT INTO `knowledge_words` (`knowledge_words`, rowid, collection, stems)
  VALUES ('delete', old.seq, hex(old.tenant) || 'x' || hex(old.usecase), old.stems);
END;
