CREATE TABLE `feeds` (
	`tenant` text NOT NULL,
	`id` text NOT NULL,
	`usecase` text NOT NULL,
	`kind` text NOT NULL,
	`url` text,
	`options` text NOT NULL,
	`every_seconds` integer NOT NULL,
	`refreshed_at` integer NOT NULL,
	`next_at` integer NOT NULL,
	`records` integer NOT NULL,
	`rejected` integer NOT NULL,
	`has_stock` integer NOT NULL,
	`failures` integer NOT NULL,
	`error` text,
	PRIMARY KEY(`tenant`, `id`)
);
--> statement-breakpoint
CREATE TABLE `holds` (
	`tenant` text NOT NULL,
	`usecase` text NOT NULL,
	`key` text NOT NULL,
	`ticket_id` text NOT NULL,
	`thousandths` integer NOT NULL,
	PRIMARY KEY(`tenant`, `usecase`, `key`, `ticket_id`)
);
--> statement-breakpoint
ALTER TABLE `orders` ADD `demo` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `as_of` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `feed_id` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `feed_digest` text;--> statement-breakpoint
ALTER TABLE `products` ADD `demo` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `products` ADD `as_of` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `products` ADD `feed_id` text;--> statement-breakpoint
ALTER TABLE `products` ADD `feed_digest` text;--> statement-breakpoint
ALTER TABLE `products` ADD `counted_at` integer;--> statement-breakpoint
ALTER TABLE `products` ADD `feed_stock` integer;--> statement-breakpoint
-- Rows from before ages were kept start theirs now.
UPDATE `orders` SET `as_of` = 1000 * unixepoch();--> statement-breakpoint
UPDATE `products` SET `as_of` = 1000 * unixepoch(), `counted_at` = 1000 * unixepoch();
