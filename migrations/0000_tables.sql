CREATE TABLE `api_keys` (
	`id` text PRIMARY KEY NOT NULL,
	`tenant` text NOT NULL,
	`hash` text NOT NULL,
	`name` text,
	`scopes` text NOT NULL,
	`created_at` text NOT NULL,
	`revoked_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_keys_hash_unique` ON `api_keys` (`hash`);--> statement-breakpoint
CREATE INDEX `api_keys_by_tenant` ON `api_keys` (`tenant`);--> statement-breakpoint
CREATE TABLE `idempotency_keys` (
	`tenant` text NOT NULL,
	`key` text NOT NULL,
	`body_hash` text NOT NULL,
	`thread_id` text NOT NULL,
	`message_id` text NOT NULL,
	`expires_at` integer NOT NULL,
	PRIMARY KEY(`tenant`, `key`)
);
--> statement-breakpoint
CREATE INDEX `idempotency_keys_by_thread` ON `idempotency_keys` (`tenant`,`thread_id`);--> statement-breakpoint
CREATE INDEX `idempotency_keys_by_expiry` ON `idempotency_keys` (`tenant`,`expires_at`);--> statement-breakpoint
CREATE TABLE `last_boot` (
	`slot` integer PRIMARY KEY NOT NULL,
	`boot_id` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `checkpoint_values` (
	`tenant` text NOT NULL,
	`thread_id` text NOT NULL,
	`namespace` text NOT NULL,
	`channel` text NOT NULL,
	`version` text NOT NULL,
	`value` text NOT NULL,
	PRIMARY KEY(`tenant`, `thread_id`, `namespace`, `channel`, `version`)
);
--> statement-breakpoint
CREATE TABLE `checkpoint_writes` (
	`tenant` text NOT NULL,
	`thread_id` text NOT NULL,
	`namespace` text NOT NULL,
	`checkpoint_id` text NOT NULL,
	`task_id` text NOT NULL,
	`position` integer NOT NULL,
	`task_path` text NOT NULL,
	`channel` text NOT NULL,
	`value` text NOT NULL,
	PRIMARY KEY(`tenant`, `thread_id`, `namespace`, `checkpoint_id`, `task_id`, `position`)
);
--> statement-breakpoint
CREATE TABLE `checkpoints` (
	`seq` integer PRIMARY KEY NOT NULL,
	`tenant` text NOT NULL,
	`thread_id` text NOT NULL,
	`namespace` text NOT NULL,
	`id` text NOT NULL,
	`parent_id` text,
	`format` integer NOT NULL,
	`body` text NOT NULL,
	`metadata` text NOT NULL,
	`value_versions` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `checkpoints_by_id` ON `checkpoints` (`tenant`,`thread_id`,`namespace`,`id`);--> statement-breakpoint
CREATE TABLE `messages` (
	`position` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tenant` text NOT NULL,
	`thread_id` text NOT NULL,
	`turn_id` text NOT NULL,
	`role` text NOT NULL,
	`text` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `messages_by_thread` ON `messages` (`tenant`,`thread_id`,`position`);--> statement-breakpoint
CREATE TABLE `threads` (
	`tenant` text NOT NULL,
	`id` text NOT NULL,
	`usecase` text NOT NULL,
	`customer_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	PRIMARY KEY(`tenant`, `id`)
);
--> statement-breakpoint
CREATE INDEX `threads_by_age` ON `threads` (`tenant`,`created_at`,`id`);--> statement-breakpoint
CREATE INDEX `threads_by_customer` ON `threads` (`tenant`,`customer_id`,`created_at`,`id`);--> statement-breakpoint
CREATE TABLE `turns` (
	`tenant` text NOT NULL,
	`thread_id` text NOT NULL,
	`id` text NOT NULL,
	`format` integer DEFAULT 1 NOT NULL,
	`result` text NOT NULL,
	`decision` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`tenant`, `thread_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `escalations` (
	`tenant` text NOT NULL,
	`id` text NOT NULL,
	`usecase` text NOT NULL,
	`customer_id` text,
	`thread_id` text NOT NULL,
	`status` text NOT NULL,
	`reason` text NOT NULL,
	`summary` text NOT NULL,
	`note` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	PRIMARY KEY(`tenant`, `id`)
);
--> statement-breakpoint
CREATE INDEX `escalations_by_age` ON `escalations` (`tenant`,`created_at`,`id`);--> statement-breakpoint
CREATE INDEX `escalations_by_thread` ON `escalations` (`tenant`,`thread_id`);--> statement-breakpoint
CREATE TABLE `tickets` (
	`tenant` text NOT NULL,
	`id` text NOT NULL,
	`usecase` text NOT NULL,
	`customer_id` text,
	`thread_id` text NOT NULL,
	`status` text NOT NULL,
	`reason` text NOT NULL,
	`summary` text NOT NULL,
	`note` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`type` text NOT NULL,
	`order_id` text NOT NULL,
	`amount_minor` integer,
	`currency` text,
	`idempotency_key` text NOT NULL,
	PRIMARY KEY(`tenant`, `id`)
);
--> statement-breakpoint
CREATE INDEX `tickets_by_age` ON `tickets` (`tenant`,`created_at`,`id`);--> statement-breakpoint
CREATE INDEX `tickets_by_customer` ON `tickets` (`tenant`,`customer_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `tickets_by_thread` ON `tickets` (`tenant`,`thread_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_refund_an_order` ON `tickets` (`tenant`,`usecase`,lower("order_id")) WHERE "type" = 'refund';--> statement-breakpoint
CREATE TABLE `knowledge_chunks` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`tenant` text NOT NULL,
	`usecase` text NOT NULL,
	`source` text NOT NULL,
	`position` integer NOT NULL,
	`format` integer NOT NULL,
	`headings` text NOT NULL,
	`sentences` text NOT NULL,
	`stems` text NOT NULL,
	`model` text,
	`floor` real,
	`vectors` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `knowledge_chunks_id_unique` ON `knowledge_chunks` (`id`);--> statement-breakpoint
CREATE INDEX `knowledge_chunks_by_source` ON `knowledge_chunks` (`tenant`,`usecase`,`source`);--> statement-breakpoint
CREATE TABLE `knowledge_vectors` (
	`id` text PRIMARY KEY NOT NULL,
	`tenant` text NOT NULL,
	`usecase` text NOT NULL,
	`model` text NOT NULL,
	`vector` text NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `knowledge_chunks`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `knowledge_vectors_by_model` ON `knowledge_vectors` (`tenant`,`usecase`,`model`);--> statement-breakpoint
CREATE TABLE `orders` (
	`tenant` text NOT NULL,
	`usecase` text NOT NULL,
	`key` text NOT NULL,
	`id` text NOT NULL,
	`customer_id` text,
	`email` text,
	`phone` text,
	`status` text NOT NULL,
	`amount_minor` integer NOT NULL,
	`currency` text NOT NULL,
	`charge_count` integer NOT NULL,
	`lines` text NOT NULL,
	`created_at` text,
	`carrier` text,
	`tracking_url` text,
	`eta` text,
	`listed_at` integer NOT NULL,
	`position` integer NOT NULL,
	`import_id` text NOT NULL,
	PRIMARY KEY(`tenant`, `usecase`, `key`)
);
--> statement-breakpoint
CREATE INDEX `orders_by_customer` ON `orders` (`tenant`,`usecase`,`customer_id`) WHERE customer_id is not null;--> statement-breakpoint
CREATE INDEX `orders_by_email` ON `orders` (`tenant`,`usecase`,`email`) WHERE customer_id is null;--> statement-breakpoint
CREATE INDEX `orders_by_phone` ON `orders` (`tenant`,`usecase`,`phone`) WHERE customer_id is null;