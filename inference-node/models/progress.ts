/** How far one step of fetching a model has come, in bytes. `waiting` is for another process that has the same job. */
export type Progress = {
  model: string;
  step: "waiting" | "downloading" | "importing";
  done: number;
  total: number;
};

export type OnProgress = (progress: Progress) => void;

/** A size for people, in decimal units as the hub shows them. */
export function formatBytes(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${Math.round(bytes / 1e6)} MB` : `${Math.ceil(bytes / 1e3)} kB`;
}
