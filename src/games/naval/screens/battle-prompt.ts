// Chooses the line that tells the player what to do during a battle.

import type { Translate } from "../../../kernel/translate.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import { textAbout } from "../../../ui/text-about-seat.ts";
import type { Attack } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import type { Weapon } from "../rules/pieces.ts";

interface Aiming {
  readonly weapon: Weapon;
  /** A cell has been tapped once, and waits for the second tap. */
  readonly armed: boolean;
  readonly hinting: boolean;
  /** How many of the next cells to be chosen a tornado will displace. */
  readonly displaced: number;
  /** In a salvo, how many missiles have still to be aimed. */
  readonly missilesLeft: number | undefined;
  /** The match's latest attack. */
  readonly last: Attack | undefined;
}

export function promptOf(client: MatchClient<Naval>, aiming: Aiming, t: Translate): string {
  const { view, acting, result, mySeats, waitingFor } = client;
  const { weapon, armed, hinting, displaced, missilesLeft, last } = aiming;
  const awaited = waitingFor[0];
  if (result || awaited === undefined) return t("battle.over");
  if (!view.sides.every((side) => side.placed)) return textAbout(client, awaited, "placing.waiting", t);
  const firesAgain = view.options.again && last?.seat === awaited;
  if (acting === undefined && mySeats.includes(awaited)) return t("battle.fired");
  if (acting === undefined) return textAbout(client, awaited, firesAgain ? "battle.waitingAgain" : "battle.waiting", t);
  if (view.laying) return armed ? t("battle.confirmLay") : t(`battle.lay.${view.laying}`);
  if (armed) return t(`battle.confirm.${missilesLeft === undefined ? weapon : "salvo"}`);
  if (displaced > 0) return t("battle.underTornado", { count: displaced });
  if (missilesLeft !== undefined) return t("battle.salvo", { count: missilesLeft });
  if (weapon !== "missile") return t(`battle.aim.${weapon}`);
  if (hinting) return t("battle.hinted");
  return t(firesAgain ? "battle.again" : "battle.aim.missile");
}
