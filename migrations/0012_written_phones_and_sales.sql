ALTER TABLE `orders` ADD `written_phone` text;--> statement-breakpoint
CREATE INDEX `orders_by_written_phone` ON `orders` (`tenant`,`usecase`,`written_phone`) WHERE written_phone is not null;--> statement-breakpoint
ALTER TABLE `products` ADD `later_prices` text;--> statement-breakpoint
-- A phone with no `+` was stored as it was written.
UPDATE `orders` SET `written_phone` = `phone` WHERE `phone` NOT LIKE '+%';
--> statement-breakpoint
-- A refund of a demo order would otherwise stand as the one refund of a real order with that number.
CREATE TRIGGER `demo_order_delete` AFTER DELETE ON `orders` WHEN old.`demo` BEGIN
	DELETE FROM `tickets` WHERE `tenant` = old.`tenant` AND `customer_id` = old.`customer_id` AND `usecase` = old.`usecase` AND lower(`order_id`) = old.`key`;
END;
--> statement-breakpoint
CREATE TRIGGER `demo_order_update` AFTER UPDATE OF `customer_id` ON `orders` WHEN old.`demo` AND new.`customer_id` IS NOT old.`customer_id` BEGIN
	DELETE FROM `tickets` WHERE `tenant` = old.`tenant` AND `customer_id` = old.`customer_id` AND `usecase` = old.`usecase` AND lower(`order_id`) = old.`key`;
END;
