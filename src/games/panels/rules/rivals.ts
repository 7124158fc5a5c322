/** The story's rivals, in the order in which they are met. */
export const RIVALS = ["pip", "moss", "brisa", "tock", "ember", "nacre", "gale", "umbra"] as const;

export type Rival = (typeof RIVALS)[number];
