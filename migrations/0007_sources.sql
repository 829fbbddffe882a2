CREATE TABLE `knowledge_sources` (
	`tenant` text NOT NULL,
	`usecase` text NOT NULL,
	`source` text NOT NULL,
	`format` text NOT NULL,
	`url` text,
	`demo` integer DEFAULT false NOT NULL,
	`updated_at` text NOT NULL,
	PRIMARY KEY(`tenant`, `usecase`, `source`)
);
--> statement-breakpoint
DROP INDEX `knowledge_chunks_by_source`;--> statement-breakpoint
ALTER TABLE `knowledge_chunks` ADD `digest` text;--> statement-breakpoint
ALTER TABLE `knowledge_chunks` ADD `upload` text;--> statement-breakpoint
CREATE UNIQUE INDEX `knowledge_chunks_by_source` ON `knowledge_chunks` (`tenant`,`usecase`,`source`,`digest`);--> statement-breakpoint
INSERT INTO `knowledge_sources` (`tenant`, `usecase`, `source`, `format`, `updated_at`)
SELECT DISTINCT `tenant`, `usecase`, `source`, 'markdown', strftime('%Y-%m-%dT%H:%M:%fZ') FROM `knowledge_chunks`;
