CREATE TABLE `memories` (
	`seq` integer PRIMARY KEY NOT NULL,
	`tenant` text NOT NULL,
	`usecase` text NOT NULL,
	`customer_id` text NOT NULL,
	`thread_id` text NOT NULL,
	`format` integer DEFAULT 1 NOT NULL,
	`kind` text NOT NULL,
	`slot` text NOT NULL,
	`text` text NOT NULL,
	`value` text NOT NULL,
	`episode` text,
	`said_at` integer NOT NULL,
	`model` text,
	`vector` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `memories_by_slot` ON `memories` (`tenant`,`customer_id`,`usecase`,`kind`,`slot`);--> statement-breakpoint
CREATE INDEX `memories_by_thread` ON `memories` (`tenant`,`thread_id`);