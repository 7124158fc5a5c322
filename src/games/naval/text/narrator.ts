// Turns Naval Battle's events into the lines of the match history, in the reader's language.

import { makeCellName } from "../../../kernel/grid.ts";
import type { HistoryLine, Narrator, NarratorContext } from "../../../kernel/narrator.ts";
import type { Translate } from "../../../kernel/translate.ts";
import type { Attack, Effect } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";

/** Summarises the damage to one grid: ships sunk and hits, or failing those a miss. */
function formatDamage(effects: readonly Effect[], t: Translate): string {
  const sunk = effects.flatMap((effect) => (effect.type === "sunk" ? [t(`history.sunk.${effect.ship.kind}`)] : []));
  const hits = effects.filter((effect) => effect.type === "hit").length;
  const parts = [...sunk, ...(hits > 0 ? [t("history.hit", { count: hits })] : [])];
  if (parts.length > 0) return parts.join(", ");
  return t(effects.some((effect) => effect.type === "miss") ? "history.miss" : "history.nothing");
}

function formatEffects({ seat, weapon, effects }: Attack, t: Translate): string {
  const [first] = effects;
  if (first?.type === "echo") return t("history.echo", { count: first.count });
  if (first?.type === "search") return t(`history.found.${first.found ?? "nothing"}`);
  const direct = effects.filter((effect) => effect.owner !== seat && effect.type !== "trap");
  const reflected = effects.filter((effect) => effect.owner === seat);
  const text = [
    ...(direct.length > 0 || effects.length === 0 ? [formatDamage(direct, t)] : []),
    ...(reflected.length > 0 ? [t("history.blackHole", { damage: formatDamage(reflected, t) })] : []),
    ...(effects.some((effect) => effect.type === "trap" && effect.trap === "tornado") ? [t("history.tornado")] : []),
  ].join(" · ");
  return weapon === "bomb" ? t("history.bomb", { text }) : text;
}

function toneOf({ effects }: Attack): HistoryLine["tone"] {
  const has = (type: Effect["type"]): boolean => effects.some((effect) => effect.type === type);
  if (has("trap")) return "odd";
  if (has("sunk")) return "bad";
  if (has("hit")) return "warm";
  return has("echo") || effects.some((effect) => effect.type === "search" && effect.found) ? "good" : undefined;
}

function attackLine(attack: Attack, { t, options }: NarratorContext<Naval>): HistoryLine {
  const text = formatEffects(attack, t);
  return {
    turn: attack.turn,
    who: attack.seat,
    where: makeCellName(options.size, attack.landed),
    text:
      attack.aimed === attack.landed
        ? text
        : t("history.displaced", { text, aimed: makeCellName(options.size, attack.aimed) }),
    tone: toneOf(attack),
    spots: attack.effects.map(({ owner, cell }) => ({ board: owner, cell })),
  };
}

function spentTrapLines({ marked = [] }: Attack, { t, options }: NarratorContext<Naval>): HistoryLine[] {
  return marked.flatMap(({ owner, cell, trap }) =>
    trap
      ? {
          where: makeCellName(options.size, cell),
          text: t(`history.spent.${trap}`),
          tone: "odd",
          spots: [{ board: owner, cell }],
        }
      : [],
  );
}

const narrator: Narrator<Naval> = {
  narrate(event, context) {
    if (event.type === "attack") return [attackLine(event, context), ...spentTrapLines(event, context)];
    if (event.type === "placed") return [{ who: event.seat, text: context.t("history.placed") }];
    return [{ who: event.seat, text: context.t(`history.${event.type}.${event.trap}`), tone: "odd" }];
  },
};

export default narrator;
