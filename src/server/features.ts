import type { Feature } from "./feature.ts";

/** Every feature of the server: the export `feature` of each folder's `feature.ts`. */
export const features: readonly Feature[] = Object.values(
  import.meta.glob<Feature>("./*/feature.ts", { eager: true, import: "feature" }),
);
