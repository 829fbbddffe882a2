import { formatBytes } from "../models/progress.ts";
import type { Footprint } from "../survey/facts.ts";

export type Budget = Footprint & { maxResident: number };

export type Placement = { gpuLayers: number; footprint: Footprint };

const fits = (need: Footprint, room: Footprint) => need.ram <= room.ram && need.vram <= room.vram;

export const totalOf = (footprints: Footprint[]): Footprint => ({
  ram: footprints.reduce((sum, { ram }) => sum + ram, 0),
  vram: footprints.reduce((sum, { vram }) => sum + vram, 0),
});

/**
 * Puts as many layers on the GPU as `room` allows, or just the `wanted` number. `footprints` is indexed by that
 * number. Gives nothing if the model cannot fit.
 */
export function place(footprints: Footprint[], room: Footprint, wanted?: number): Placement | undefined {
  return candidates(footprints, wanted).findLast(({ footprint }) => fits(footprint, room));
}

function candidates(footprints: Footprint[], wanted: number | undefined): Placement[] {
  const all = footprints.map((footprint, gpuLayers) => ({ gpuLayers, footprint }));
  return wanted === undefined ? all : all.slice(0, wanted + 1).slice(-1);
}

/** Why `place` found nothing, in numbers. */
export function shortfall(footprints: Footprint[], budget: Footprint, wanted?: number): string {
  const all = candidates(footprints, wanted);
  const { footprint, gpuLayers } = all.findLast((one) => one.footprint.vram <= budget.vram) ?? all[0] ?? {};
  const both = ({ ram, vram }: Footprint) => `${formatBytes(ram)} of RAM and ${formatBytes(vram)} of VRAM`;
  const ramOnly = ({ ram }: Footprint) => `${formatBytes(ram)} of RAM`;
  const [say, layers] = footprints.length > 1 ? [both, ` with ${gpuLayers} layers on the GPU`] : [ramOnly, ""];
  return `needs ${say(footprint ?? budget)}${layers}, and the budget is ${say(budget)}`;
}

/** The fewest of the `resident`, taken in order, that must leave so that one more fits. */
export function toEvict<T extends { footprint: Footprint }>(resident: T[], need: Footprint, budget: Budget): T[] {
  const suffices = (leaving: T[]) => {
    const staying = resident.filter((one) => !leaving.includes(one));
    return staying.length < budget.maxResident && fits(totalOf([need, ...staying.map((one) => one.footprint)]), budget);
  };
  let leaving = resident;
  // One that leaves must free the kind of memory that is short, so each is spared if the others are enough.
  for (const one of resident.toReversed()) {
    const without = leaving.filter((other) => other !== one);
    if (suffices(without)) leaving = without;
  }
  return leaving;
}
