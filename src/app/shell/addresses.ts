/**
 * The address of every page. Addresses come after the `#`, so that any static host can serve the site under any path.
 */
export const ADDRESS = {
  home: "/",
  credits: "/credits",
  profile: "/me",
  linkDevice: (code: string): string => `/me/link/${code}`,
  privacy: "/privacy",
  join: "/join",
  events: "/events",
  event: (id: string): string => `/events/${id}`,
  eventHost: (id: string): string => `/events/${id}/host`,
  eventScreen: (id: string): string => `/events/${id}/screen`,
  savedMatches: "/games",
  allScores: "/scores",
  scores: (game: string): string => `/${game}/scores`,
  replay: (game: string, id: string): string => `/${game}/replay/${id}`,
  game: (game: string): string => `/${game}`,
  setup: (game: string): string => `/${game}/custom`,
  ladder: (game: string): string => `/${game}/ladder`,
  step: (game: string, id: string): string => `/${game}/ladder/${id}`,
  nextStep: (game: string): string => `/${game}/next`,
  lesson: (game: string, id: string): string => `/${game}/${id}`,
  rules: (game: string): string => `/${game}/rules`,
  quickStart: (game: string): string => `/${game}/new`,
  quickStartOf: (game: string, id: string): string => `/${game}/new/${id}`,
  daily: (game: string): string => `/${game}/daily`,
  match: (game: string, id: string): string => `/${game}/play/${id}`,
  playOnline: (game: string): string => `/${game}/online`,
  online: (game: string, id: string): string => `/${game}/online/${id}`,
  serverReplay: (game: string, id: string): string => `/${game}/online/${id}/replay`,
  /** `match` is the address of a local or an online match. */
  review: (match: string): string => `${match}/review`,
  extraPage: (game: string, name: string): string => `/${game}/${name}`,
} as const;

/** The address in the browser's bar. */
export function currentAddress(): string {
  return location.hash.replace(/^#?\/?/, "/");
}
