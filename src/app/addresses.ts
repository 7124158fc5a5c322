/** Addresses live after the `#`, so that any static host can serve the site under any path. */
export const ADDRESS = {
  home: "/",
  credits: "/credits",
  setup: (game: string): string => `/${game}`,
  rules: (game: string): string => `/${game}/rules`,
  quickStart: (game: string): string => `/${game}/new`,
  match: (game: string, id: string): string => `/${game}/play/${id}`,
} as const;
