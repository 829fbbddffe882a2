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
CREATE UNIQUE INDEX `checkpoints_by_id` ON `checkpoints` (`tenant`,`thread_id`,`namespace`,`id`);