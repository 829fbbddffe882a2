DROP TABLE `knowledge_vectors`;--> statement-breakpoint
CREATE INDEX `knowledge_chunks_by_model` ON `knowledge_chunks` (`tenant`,`usecase`,`model`,`id`);