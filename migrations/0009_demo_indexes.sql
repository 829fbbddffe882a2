CREATE INDEX `demo_orders` ON `orders` (`tenant`,`usecase`,`demo`) WHERE demo = 1;--> statement-breakpoint
CREATE INDEX `demo_products` ON `products` (`tenant`,`usecase`,`demo`) WHERE demo = 1;