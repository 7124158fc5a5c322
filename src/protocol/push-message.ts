/** What a Web Push carries from the server to the service worker. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly game: string;
  readonly match: string;
  /** How many matches wait for the player, for the app's badge. */
  readonly waiting: number;
}
