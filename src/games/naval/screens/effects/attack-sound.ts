// Puts together the sound of an attack, in time with what is seen.

import { delayed, transposed } from "../../../../ui/sound/compose.ts";
import type { Sound } from "../../../../ui/sound/synth.ts";
import type { Attack, Effect } from "../../rules/battle.ts";
import { SOUNDS } from "../sounds.ts";
import { FLIGHT_MS, landingTime, timeOf } from "./timing.ts";

/** From the loudest effect. On each grid only the first that happened is heard, so that a bomb's five do not clip. */
const PRIORITY: readonly Effect["type"][] = ["sunk", "hit", "echo", "search", "miss", "nothing"];

function soundOfEffect(effect: Effect, { turn }: Attack): Sound {
  if (effect.type === "trap") return SOUNDS[effect.trap];
  if (effect.type === "search") return effect.found ? SOUNDS.treasure : SOUNDS.dig;
  if (effect.type === "echo") return effect.count > 0 ? SOUNDS.contact : SOUNDS.ping;
  if (effect.type === "sunk") return SOUNDS.sinking;
  // The commonest sounds change a little from turn to turn.
  return transposed(effect.type === "hit" ? SOUNDS.hit : SOUNDS.splash, (turn % 5) - 2);
}

export function soundOfAttack(attack: Attack): Sound {
  const { weapon, effects, aimed, landed } = attack;
  const loudestOn = (owner: number): Effect[] =>
    PRIORITY.flatMap((type) => effects.filter((effect) => effect.owner === owner && effect.type === type)).slice(0, 1);
  const heard = [...effects.filter(({ type }) => type === "trap").slice(0, 1), ...loudestOn(0), ...loudestOn(1)];
  const at = (ms: number, sound: Sound): Sound => delayed(sound, ms / 1000);
  return [
    ...(weapon === "missile" ? SOUNDS.fire : SOUNDS.lob),
    ...(aimed === landed ? [] : at(FLIGHT_MS, SOUNDS.gust)),
    ...(weapon === "bomb" ? at(landingTime(attack), SOUNDS.bomb) : []),
    ...heard.flatMap((effect) => at(timeOf(attack, effect), soundOfEffect(effect, attack))),
  ];
}
