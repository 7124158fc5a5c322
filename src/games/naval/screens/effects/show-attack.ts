// Shows an attack on the grids: the shot's flight, what it does on each cell, and a banner for the most notable of that.

import type { Seat } from "../../../../kernel/game.ts";
import type { Translate } from "../../../../kernel/translate.ts";
import { animate, shake } from "../../../../ui/effects/animate.ts";
import { type Anchor, anchorOf, cellAnchor } from "../../../../ui/effects/effects-layer.ts";
import { showBanner } from "../../../../ui/effects/floating-text.ts";
import { vibrate } from "../../../../ui/effects/vibrate.ts";
import type { MatchClientState } from "../../../../ui/match-client.ts";
import { type Attack, type Effect, opponentOf } from "../../rules/battle.ts";
import type { Naval } from "../../rules/index.ts";
import { sink } from "./sinking.ts";
import { blast, dig, fly, splash, swallow, sweep, whirl } from "./sprites.ts";
import { FLIGHT_MS, SWALLOW_MS, timeOf } from "./timing.ts";

/** The screen on which an attack is shown. */
interface Scene {
  readonly root: Element | null;
  readonly client: MatchClientState<Naval>;
  /** The seat whose side the screen takes. */
  readonly near: Seat;
  readonly t: Translate;
}

/** An effect, with where and when it happens. */
interface Impact {
  readonly effect: Effect;
  readonly sea: Element;
  readonly at: Anchor;
  /** The first cell of the ship that it sinks, or else the same as `at`. */
  readonly start: Anchor;
  readonly delay: number;
}

/** The view already holds what the attack did, so this hides it until the shot lands. */
function reveal(sea: Element, selector: string, delay: number): void {
  for (const element of sea.querySelectorAll(selector))
    animate(element, [{ opacity: 0, scale: 0.5 }, {}], { duration: 200, delay, fill: "backwards" });
}

function showImpact({ effect, sea, at, start, delay }: Impact, attack: Attack, { client }: Scene): void {
  const { owner, cell } = effect;
  const isCentre = cell === attack.landed;
  const shot = attack.weapon === "bomb" ? "bomb" : "shell";
  if (effect.type === "echo") {
    sweep(at, delay);
    reveal(sea, `[data-echo="${cell}"]`, delay);
    reveal(sea, `[data-count="${cell}"]`, delay + 400);
  } else if (effect.type !== "nothing") reveal(sea, `[data-mark="${cell}"]`, delay + 100);
  if (effect.type === "miss" || effect.type === "nothing") splash(at, delay, attack.weapon === "bomb" ? 0 : 5);
  if (effect.type === "hit" || effect.type === "sunk")
    blast(at, delay, isCentre && shot === "shell" ? 7 : 0, isCentre ? (shot === "bomb" ? 3.2 : 2.5) : 1.9);
  if (effect.type === "search") dig(at, effect.found, delay);
  if (effect.type === "trap" && effect.trap === "blackHole") swallow(at, shot, delay);
  if (effect.type === "trap" && effect.trap === "tornado") whirl(at, undefined, shot, delay);
  if (effect.type === "sunk") {
    const wasHidden = client.viewer !== owner && client.viewer !== "all";
    sink({ sea, start, ship: effect.ship, wasHidden, landsAt: delay });
  }
  if (shot === "bomb" && isCentre && effect.type === "miss") blast(at, delay, 0, 2.4);
}

function bannerOf(effect: Effect, t: Translate): string {
  if (effect.type === "trap") return t("banner.named", { piece: t(`piece.${effect.trap}`) });
  if (effect.type === "search" && effect.found) return t("banner.named", { piece: t(`piece.${effect.found}`) });
  return t(effect.type === "sunk" ? "banner.sunk" : "banner.hit");
}

/** Gives one grid a banner, a shake and a vibration for the most notable thing that happened on it. */
function announce(impacts: readonly Impact[], { weapon }: Attack, { client, near, t }: Scene): void {
  const first = (type: Effect["type"]): Impact | undefined => impacts.find(({ effect }) => effect.type === type);
  const find = impacts.find(({ effect }) => effect.type === "search" && effect.found);
  const notable = first("trap") ?? first("sunk") ?? first("hit") ?? find;
  if (!notable) return;
  const { effect, sea, at, delay } = notable;
  const isBig = effect.type === "sunk" || effect.type === "trap" || weapon === "bomb";
  const tone = effect.type === "trap" ? "plain" : effect.owner === near ? "bad" : "gold";
  const top = Math.min(...impacts.map(({ start }) => start.y));
  const cellsAbove = effect.type === "trap" && effect.trap === "tornado" ? 2.8 : effect.type === "hit" ? 1.3 : 1.7;
  const above = { ...at, y: top - at.size * cellsAbove, size: at.size * (isBig ? 1.3 : 1) };
  showBanner(bannerOf(effect, t), above, { tone, delay });
  if (isBig) shake(sea, { pixels: at.size / 9, delay });
  if (client.mySeats.length > 0) vibrate(isBig ? "strong" : "light", delay);
}

export function showAttack(attack: Attack, scene: Scene): void {
  const { seat, weapon, aimed, landed } = attack;
  const seaOf = (owner: Seat): Element | null | undefined => scene.root?.querySelector(`[data-owner="${owner}"]`);
  const [home, target] = [seaOf(seat), seaOf(opponentOf(seat))];
  // Everything is measured before anything is added, so that the page is laid out only once.
  const impacts = attack.effects.flatMap((effect) => {
    const sea = seaOf(effect.owner);
    const at = cellAnchor(sea, effect.cell);
    const start = effect.type === "sunk" ? cellAnchor(sea, effect.ship.cell) : at;
    return sea && at && start ? [{ effect, sea, at, start, delay: timeOf(attack, effect) }] : [];
  });
  const [aimedAt, landedAt] = [cellAnchor(target, aimed), cellAnchor(target, landed)];
  const gun = anchorOf(home) ?? { x: innerWidth / 2, y: innerHeight, size: 0 };

  const shot = weapon === "missile" ? "shell" : weapon;
  if (aimedAt) fly(shot, gun, aimedAt, 0);
  if (aimedAt && aimed !== landed) whirl(aimedAt, landedAt, shot, FLIGHT_MS);
  for (const impact of impacts) showImpact(impact, attack, scene);
  for (const hole of impacts.filter(({ effect }) => effect.type === "trap" && effect.trap === "blackHole")) {
    const back = impacts.find(({ effect }) => effect.owner === seat && effect.cell === hole.effect.cell);
    if (back) fly(shot, hole.at, back.at, hole.delay + SWALLOW_MS);
  }
  for (const sea of [target, home])
    announce(
      impacts.filter((impact) => impact.sea === sea),
      attack,
      scene,
    );
}
