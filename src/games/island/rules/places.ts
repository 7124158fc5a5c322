// The names of the island's tiles.

/** Every tile except the heliport is one of these landmarks. They are scenery: no rule of play depends on them. */
export const LANDMARKS = [
  "lighthouse",
  "palms",
  "cave",
  "waterfall",
  "forest",
  "bridge",
  "dolmen",
  "hut",
  "pyramid",
  "agave",
  "giant",
  "bamboo",
  "temple",
  "camp",
  "reef",
  "lookout",
  "oasis",
  "obelisk",
  "windmill",
  "keep",
  "beach",
  "well",
  "volcano",
  "wreck",
  "anchorage",
  "orchard",
  "glade",
  "cove",
  "lagoon",
  "perch",
  "totem",
  "peaks",
  "marsh",
  "jetty",
  "ruins",
] as const;

/** `sea` is a cell that never held a tile. It counts as sunk. */
export type Place = (typeof LANDMARKS)[number] | "heliport" | "sea";
