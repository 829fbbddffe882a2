CREATE TABLE `product_changes` (
	`tenant` text NOT NULL,
	`idempotency_key` text NOT NULL,
	PRIMARY KEY(`tenant`, `idempotency_key`)
);
--> statement-breakpoint
CREATE TABLE `products` (
	`seq` integer PRIMARY KEY NOT NULL,
	`tenant` text NOT NULL,
	`usecase` text NOT NULL,
	`key` text NOT NULL,
	`sku` text NOT NULL,
	`name` text NOT NULL,
	`price_minor` integer NOT NULL,
	`currency` text NOT NULL,
	`stock` integer,
	`aliases` text NOT NULL,
	`category` text,
	`unit` text,
	`description` text,
	`import_id` text NOT NULL,
	CONSTRAINT "stock_is_never_oversold" CHECK("stock" >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `products_by_key` ON `products` (`tenant`,`usecase`,`key`);--> statement-breakpoint
CREATE TABLE `reservations` (
	`tenant` text NOT NULL,
	`ticket_id` text NOT NULL,
	`key` text NOT NULL,
	`usecase` text NOT NULL,
	`thousandths` integer NOT NULL,
	PRIMARY KEY(`tenant`, `ticket_id`, `key`)
);
--> statement-breakpoint
ALTER TABLE `orders` ADD `ticket_id` text;--> statement-breakpoint
CREATE INDEX `orders_by_ticket` ON `orders` (`tenant`,`ticket_id`) WHERE ticket_id is not null;