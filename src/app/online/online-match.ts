import type { Manifest } from "../../games/manifest.ts";
import type { Refusal } from "../../kernel/game.ts";
import type { Command, Seating } from "../../protocol/messages.ts";
import type { OnlineState } from "./online-client.ts";

/** What the screens round an online board share. */
export interface OnlineMatch extends OnlineState {
  readonly game: Manifest;
  readonly id: string;
  readonly seating: Seating;
  /** The last request that the server turned down, for a while. */
  readonly refusal: Refusal | undefined;
  refuse(refusal: Refusal | undefined): void;
  sendCommand(command: Command): Promise<Refusal | undefined>;
}
