/** The ids of the characters that the player faces in the campaign, in the order in which they are met. */
export const RIVALS = ["pip", "moss", "brisa", "tock", "ember", "nacre", "gale", "umbra"] as const;

export type Rival = (typeof RIVALS)[number];
