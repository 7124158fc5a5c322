/** What each worry weighs at Cards, in about the worth of an action. Fitted on seeded matches. */
export const CARDS_WEIGHTS = {
  // Tiles.
  loss: 100,
  shrine: 10,
  tile: 2.5,
  detour: 0.8,
  approach: 1.2,
  soaked: 0.25,
  neglect: 0.12,
  relapse: 0.1,
  errand: 0.15,
  exposed: 2,
  // Artefacts, by the number of cards that the team lacks.
  taking: 6,
  lack1: 6,
  lack2: 5,
  lack3: 4,
  lack4: 3,
  ripening: 0.5,
  gift: 1.8,
  stack: 0.3,
  meeting: 0.6,
  walk: 0.9,
  scarce: 6,
  tight: 1.5,
  // Hands.
  overflow: 1.6,
  crowding: 0.4,
  helicopter: 5,
  lastHelicopter: 14,
  sandbags: 6,
  cover: 0.6,
  // The way home.
  home: 0.12,
  homeLate: 1.2,
  straggler: 0.5,
};

export type Weights = Readonly<typeof CARDS_WEIGHTS>;

export const KEYS_WEIGHTS: Weights = {
  ...CARDS_WEIGHTS,
  loss: 60,
  tile: 0.5,
  detour: 0.5,
  approach: 0.5,
  soaked: 0.1,
  neglect: 0.3,
  relapse: 0.2,
  taking: 4,
  lack1: 8,
  lack2: 6,
  lack3: 6,
  lack4: 6,
  ripening: 0.25,
  gift: 1.2,
  meeting: 0.8,
  homeLate: 0.8,
};
