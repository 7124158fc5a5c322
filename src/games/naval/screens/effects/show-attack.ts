// Shows an attack on the grids: the shot's flight, what it does on each cell, and a banner for the most notable of that.

import type { Seat } from "../../../../kernel/game.ts";
import type { Translate } from "../../../../kernel/translate.ts";
import { animate, shake } from "../../../../ui/effects/animate.ts";
import { type Anchor, anchorOf, cellAnchor } from "../../../../ui/effects/effects-layer.ts";
import { showBanner } from "../../../../ui/effects/floating-text.ts";
import { vibrateForPlayer } from "../../../../ui/effects/vibrate.ts";
import type { MatchClientState } from "../../../../ui/match-client.ts";
import { type Attack, type Effect, opponentOf } from "../../rules/battle.ts";
import type { Naval } from "../../rules/index.ts";
import { sink } from "./sinking.ts";
import { blast, dig, fly, splash, swallow, sweep, whirl } from "./sprites.ts";
import { BURN_MS, FLIGHT_MS, SWALLOW_MS, timeOf } from "./timing.ts";

/** The screen on which an attack is shown. */
interface EffectContext {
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
    animate(
      element,
      [
        { opacity: 0, scale: 0.5 },
        { opacity: 1, scale: 1 },
      ],
      { duration: 200, delay, fill: "backwards" },
    );
}

function showImpact({ effect, sea, at, start, delay }: Impact, attack: Attack, { client }: EffectContext): void {
  const { owner, cell } = effect;
  const isCentre = cell === attack.landed;
  const isBomb = attack.weapon === "bomb";
  const wasHidden = client.viewer !== owner && client.viewer !== "all";
  if (effect.type !== "echo" && effect.type !== "nothing")
    reveal(sea, `[data-mark="${cell}"]${wasHidden ? "" : ":not(.naval-item)"}`, delay + 100);
  switch (effect.type) {
    case "echo":
      sweep(at, delay);
      reveal(sea, `[data-echo="${cell}"]`, delay);
      reveal(sea, `[data-count="${cell}"]`, delay + 400);
      break;
    case "miss":
    case "nothing":
      splash(at, { delay, drops: isBomb ? 0 : 5 });
      if (isBomb && isCentre && effect.type === "miss") blast(at, { delay, cells: 2.4 });
      break;
    case "hit":
    case "sunk":
      if (isBomb) blast(at, { delay, cells: isCentre ? 3.2 : 1.9 });
      else blast(at, { delay, cells: 2.5, sparks: 7 });
      if (effect.type === "sunk") sink({ sea, start, ship: effect.ship, wasHidden, landsAt: delay });
      break;
    case "search":
      dig(at, effect.found, delay);
      break;
    case "trap":
      if (effect.trap === "blackHole") swallow(at, isBomb ? "bomb" : "shell", delay);
      else whirl(at, undefined, isBomb ? "bomb" : "shell", delay);
      break;
    default:
  }
}

function bannerOf(effect: Effect, t: Translate): string {
  if (effect.type === "trap") return t("banner.named", { piece: t(`piece.${effect.trap}`) });
  if (effect.type === "search" && effect.found) return t("banner.named", { piece: t(`piece.${effect.found}`) });
  return t(effect.type === "sunk" ? "banner.sunk" : "banner.hit");
}

/** Gives one grid a banner, a shake and a vibration for the most notable thing that happened on it. */
function announce(impacts: readonly Impact[], { weapon }: Attack, { client, near, t }: EffectContext): void {
  const first = (type: Effect["type"]): Impact | undefined => impacts.find(({ effect }) => effect.type === type);
  const find = impacts.find(({ effect }) => effect.type === "search" && effect.found);
  const notable = first("trap") ?? first("sunk") ?? first("hit") ?? find;
  if (!notable) return;
  const { effect, sea, at, delay } = notable;
  const isBig = effect.type === "sunk" || effect.type === "trap" || weapon === "bomb";
  const tone = effect.type === "trap" ? "plain" : effect.owner === near ? "bad" : "gold";
  const beside = weapon === "bomb" ? impacts : [notable];
  const top = Math.min(...beside.map(({ start }) => start.y));
  const cellsAbove = effect.type === "trap" && effect.trap === "tornado" ? 2.8 : effect.type === "hit" ? 1.3 : 1.7;
  const above = { ...at, y: top - at.size * cellsAbove, size: at.size * (isBig ? 1.3 : 1) };
  showBanner(bannerOf(effect, t), above, { tone, delay });
  if (isBig) shake(sea, { pixels: at.size / 9, delay });
  vibrateForPlayer(client, isBig ? "strong" : "light", delay);
}

/** Shows the attacks of one turn, all at once. */
export function showAttacks(attacks: readonly Attack[], context: EffectContext): void {
  const [first] = attacks;
  if (!first) return;
  const { seat, weapon } = first;
  const seaOf = (owner: Seat): Element | null | undefined => context.root?.querySelector(`[data-owner="${owner}"]`);
  const [home, target] = [seaOf(seat), seaOf(opponentOf(seat))];
  // Everything is measured before anything is added, so that the page is laid out only once.
  const shots = attacks.map((attack) => ({
    attack,
    aimedAt: cellAnchor(target, attack.aimed),
    landedAt: cellAnchor(target, attack.landed),
    impacts: attack.effects.flatMap((effect) => {
      const sea = seaOf(effect.owner);
      const at = cellAnchor(sea, effect.cell);
      const start = effect.type === "sunk" ? cellAnchor(sea, effect.ship.cell) : at;
      return sea && at && start ? [{ effect, sea, at, start, delay: timeOf(attack, effect) }] : [];
    }),
  }));
  const gun = anchorOf(home) ?? { x: innerWidth / 2, y: innerHeight, size: 0 };

  const shot = weapon === "missile" ? "shell" : weapon;
  for (const { attack, aimedAt, landedAt, impacts } of shots) {
    if (aimedAt) fly(shot, gun, aimedAt, 0);
    if (aimedAt && attack.aimed !== attack.landed) whirl(aimedAt, landedAt, shot, FLIGHT_MS);
    for (const impact of impacts) showImpact(impact, attack, context);
    for (const hole of impacts.filter(({ effect }) => effect.type === "trap" && effect.trap === "blackHole")) {
      const back = impacts.find(({ effect }) => effect.owner === seat && effect.cell === hole.effect.cell);
      if (back) fly(shot, hole.at, back.at, hole.delay + SWALLOW_MS);
    }
  }
  const impacts = shots.flatMap(({ impacts }) => impacts);
  const lastImpactMs = Math.max(0, ...impacts.map(({ delay }) => delay));
  for (const { owner, cell } of attacks.flatMap(({ marked = [] }) => marked)) {
    const sea = seaOf(owner);
    if (sea) reveal(sea, `[data-mark="${cell}"]`, lastImpactMs + BURN_MS);
  }
  for (const sea of [target, home])
    announce(
      impacts.filter((impact) => impact.sea === sea),
      first,
      context,
    );
}
