// What an event's players and teams are called and drawn as. The texts `eventNames.…` put each into words.

export const TEAMS = ["suns", "moons", "stars", "comets", "waves", "flames"] as const;
export type Team = (typeof TEAMS)[number];

// biome-ignore format: a word list
const ANIMALS = [
  "fox", "owl", "turtle", "octopus", "rabbit", "bee", "frog", "cat", "dolphin", "lion",
  "elephant", "penguin", "squirrel", "koala", "butterfly", "wolf", "hedgehog", "parrot", "seahorse", "tiger",
] as const;
/** In French, each of these has the same form for both genders. */
const COLOURS = ["orange", "mauve", "jade", "pink", "azure", "ochre", "khaki", "red", "indigo", "brown"] as const;

export interface Avatar {
  readonly animal: (typeof ANIMALS)[number];
  readonly colour: (typeof COLOURS)[number];
}

/** `number` counts an event's players from 1, as they join. The first 200 avatars all differ. */
export function avatarOf(number: number): Avatar {
  const index = number - 1;
  return {
    animal: ANIMALS[index % ANIMALS.length] ?? ANIMALS[0],
    colour: COLOURS[(index + Math.floor(index / ANIMALS.length)) % COLOURS.length] ?? COLOURS[0],
  };
}
