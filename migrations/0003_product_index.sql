-- Holds no text of its own. The spaces make trigrams of the first and last letters of a word.
CREATE VIRTUAL TABLE `product_words` USING fts5(words, content='', tokenize='trigram remove_diacritics 1');
--> statement-breakpoint
CREATE VIEW `product_text` AS
  SELECT seq, ' ' || name || ' ' || replace(aliases, '"', ' ') || ' ' || coalesce(category, '') || ' ' AS words FROM `products`;
--> statement-breakpoint
CREATE TRIGGER `product_words_insert` AFTER INSERT ON `products` BEGIN
  INSERT INTO `product_words` (rowid, words) SELECT seq, words FROM `product_text` WHERE seq = new.seq;
END;
--> statement-breakpoint
CREATE TRIGGER `product_words_delete` BEFORE DELETE ON `products` BEGIN
  INSERT INTO `product_words` (`product_words`, rowid, words) SELECT 'delete', seq, words FROM `product_text` WHERE seq = old.seq;
END;
--> statement-breakpoint
CREATE TRIGGER `product_words_outdate` BEFORE UPDATE OF name, aliases, category ON `products`
WHEN (old.name, old.aliases, old.category) IS NOT (new.name, new.aliases, new.category) BEGIN
  INSERT INTO `product_words` (`product_words`, rowid, words) SELECT 'delete', seq, words FROM `product_text` WHERE seq = old.seq;
END;
--> statement-breakpoint
CREATE TRIGGER `product_words_update` AFTER UPDATE OF name, aliases, category ON `products`
WHEN (old.name, old.aliases, old.category) IS NOT (new.name, new.aliases, new.category) BEGIN
  INSERT INTO `product_words` (rowid, words) SELECT seq, words FROM `product_text` WHERE seq = new.seq;
END;
