import type { Manifest } from "../../games/manifest.ts";
import type { Refusal } from "../../kernel/game.ts";
import type { Command, Seating } from "../../protocol/messages.ts";
import type { OnlineState } from "./online-client.ts";

/**
 * The state of an online match and the commands on it, as passed to the lobby, the banners, the chat and the end
 * screen.
 */
export interface OnlineMatch extends OnlineState {
  readonly game: Manifest;
  readonly id: string;
  readonly seating: Seating;
  /** The server's last refusal, for a few seconds. */
  readonly refusal: Refusal | undefined;
  refuse(refusal: Refusal | undefined): void;
  sendCommand(command: Command): Promise<Refusal | undefined>;
}
