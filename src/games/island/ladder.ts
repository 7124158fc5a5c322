// Sunken Island's ladder: five steps under the Keys rules, and then the Cards rules, role by role.

import type { Ladder, LadderStep } from "../ladder.ts";
import type { SunkenIsland } from "./rules/index.ts";
import type { Options } from "./rules/options.ts";

type Step = LadderStep<SunkenIsland>;

/** The rules' defaults are written out here, because a step's options must never change. */
const KEYS: Options = {
  rules: "keys",
  floods: 3,
  chance: 75,
  keys: 1,
  strict: false,
  level: "novice",
  shape: "standard",
  roles: [],
};
const CARDS: Options = { ...KEYS, rules: "cards", roles: ["pilot", "messenger"] };

/**
 * About one deal in twenty sinks a vital tile before anyone can reach it, which must not be a player's first match. On
 * these deals, a team that does nothing still lasts 30 turns.
 */
const SAFE_DEALS = [1, 6, 15, 18, 30, 35, 36, 50, 62, 71, 79, 94].map((number) => `calm-sea/${number}`);

/**
 * The player has one team-mate, and so plays half of the turns. A win earns one star, a win within `good` turns two, and
 * one within `excellent` turns three.
 */
function step(id: string, options: Options, [good, excellent]: readonly [number, number], lesson?: string): Step {
  return {
    id,
    options,
    seats: ["person", "expert"],
    goals: ["win", { stat: "turns", atMost: good }, { stat: "turns", atMost: excellent }],
    lesson,
  };
}

const ladder: Ladder<SunkenIsland> = {
  steps: [
    { ...step("calm-sea", { ...KEYS, floods: 1, chance: 100 }, [14, 11], "lesson"), deals: SAFE_DEALS },
    step("rare-keys", { ...KEYS, floods: 1, chance: 50 }, [15, 12]),
    step("two-floods", { ...KEYS, floods: 2, chance: 50 }, [15, 12]),
    step("two-keys", { ...KEYS, floods: 2, keys: 2 }, [18, 15]),
    step("three-floods", KEYS, [14, 11]),
    step("messenger", { ...CARDS, roles: ["messenger", "pilot"] }, [21, 17], "cards-lesson"),
    step("pilot", CARDS, [21, 17]),
    step("explorer", { ...CARDS, roles: ["explorer", "messenger"] }, [22, 18]),
    step("diver", { ...CARDS, roles: ["diver", "messenger"] }, [22, 18]),
    step("engineer", { ...CARDS, roles: ["engineer", "messenger"] }, [22, 18]),
    step("navigator", { ...CARDS, roles: ["navigator", "messenger"] }, [22, 18]),
    step("ring", { ...CARDS, shape: "ring" }, [21, 17]),
    step("normal", { ...CARDS, level: "normal" }, [20, 17]),
    step("elite", { ...CARDS, level: "elite" }, [19, 16]),
  ],
};

export default ladder;
