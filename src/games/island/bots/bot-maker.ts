// Builds a Sunken Island bot of a given level: picks each move, the pause before it, and what the bot says.

import type { BotLevel, BotMaker } from "../../../kernel/bot.ts";
import { must } from "../../../kernel/result.ts";
import { floodsAt, TREASURES_PER_TURN } from "../rules/cards/decks.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { ACTIONS_PER_TURN } from "../rules/island.ts";
import type { Intent } from "../rules/moves.ts";
import { FLOOD_MS } from "../rules/timing.ts";
import { planEasyKeysTurn } from "./easy-keys.ts";
import { intentOf, requestOf } from "./intent.ts";
import { planFor } from "./plan.ts";
import { skillOf } from "./skills.ts";

const ACTION_MS = 480;
const END_MS = 320;
const PASS_MS = 60;
const RESPONSE_MS = 800;

export function pauseBefore({ type }: SunkenIsland["move"], position: SunkenIsland["view"]): number {
  if (type === "pass") return PASS_MS;
  if (["swim", "discard", "sandbags", "helicopter", "leave"].includes(type)) return RESPONSE_MS;
  if (position.actionsLeft < ACTIONS_PER_TURN) return type === "end" ? END_MS : ACTION_MS;
  const draws = isCards(position) ? TREASURES_PER_TURN + floodsAt(position.water) : position.options.floods;
  return draws * FLOOD_MS + END_MS;
}

/**
 * The bot plans again before each move. It says its intent when its turn begins, and again when a search for keys has
 * changed its plan.
 */
export function botMakerFor(level: BotLevel): BotMaker<SunkenIsland> {
  return {
    create({ seat }) {
      let last: { turn: number; aim: Intent["aim"] } | undefined;
      return {
        decide(position) {
          const skill = skillOf(level, position.options);
          const moves =
            level === "easy" && !isCards(position) ? planEasyKeysTurn(position) : planFor(position, seat, skill);
          const move = must(moves[0]);
          const afterMs = pauseBefore(move, position);
          if (["pass", "discard", "swim", "leave"].includes(move.type)) return { move, afterMs };
          const shouldSpeak =
            last?.turn !== position.turn || (last.aim === "search" && !["search", "end"].includes(move.type));
          const request = move.type === "end" ? requestOf(position, seat, skill) : undefined;
          const say = request ?? (shouldSpeak ? intentOf(position, seat, moves, skill) : undefined);
          if (say) last = { turn: position.turn, aim: say.aim };
          return { move: say ? { ...move, say } : move, afterMs };
        },
      };
    },
  };
}
