CREATE TABLE `import_parts` (
	`tenant` text NOT NULL,
	`import_id` text NOT NULL,
	`part` integer NOT NULL,
	`tuples` text NOT NULL,
	`staged_at` integer NOT NULL,
	PRIMARY KEY(`tenant`, `import_id`, `part`)
);
--> statement-breakpoint
DROP INDEX `orders_by_email`;--> statement-breakpoint
DROP INDEX `orders_by_phone`;--> statement-breakpoint
CREATE INDEX `orders_by_email` ON `orders` (`tenant`,`usecase`,`email`) WHERE email is not null;--> statement-breakpoint
CREATE INDEX `orders_by_phone` ON `orders` (`tenant`,`usecase`,`phone`) WHERE phone is not null;