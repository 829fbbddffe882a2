import type { ModelJob } from "../models/defaults.ts";
import type { LibraryPaths } from "../native/library.ts";

/** Bytes of each kind of memory. */
export type Footprint = { ram: number; vram: number };

export type MachineFacts = {
  libraries: LibraryPaths;
  /** Of llama.cpp. */
  release: string;
  threads: number;
  gpu?: { kind: string; names: string[]; freeBytes: number; sharesRam: boolean };
};

export type ModelQuestion = { job: ModelJob; path: string; contextSize: number; parallel: number };

export type ModelFacts = {
  /** What was asked for, or less if the model was trained on less. */
  contextSize: number;
  /** What it needs, weights and context together, with as many layers on the GPU as the index. */
  footprints: Footprint[];
  /** Roughly the state of one full sequence. */
  sequenceBytes: number;
};

export type Question = { usesGpu: boolean; models: ModelQuestion[] };

export type Answer = { machine: MachineFacts; models: (ModelFacts | { problem: string })[] } | { problem: string };
