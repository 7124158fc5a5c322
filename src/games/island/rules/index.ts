// The rules of Sunken Island, a cooperative game: collect four artefacts and fly off before the island sinks. It has
// two rule sets, Keys and Cards.

import * as v from "valibot";
import type { Rules } from "../../../kernel/game.ts";
import { fail, ok } from "../../../kernel/result.ts";
import cards, { type Cards } from "./cards/index.ts";
import type { IslandEvent } from "./events.ts";
import { tileRefAt } from "./island.ts";
import keys, { type Keys } from "./keys/index.ts";
import { type Intent, intentSchema } from "./moves.ts";
import type { Options } from "./options.ts";
import { COMMON_RULES, type RuleSet } from "./rule-set.ts";

export interface SunkenIsland extends RuleSet {
  readonly state: (Keys | Cards)["state"];
  readonly move: (Keys | Cards)["move"] & { readonly say?: Intent };
  readonly view: (Keys | Cards)["view"];
}

const RULE_SETS: Readonly<Record<Options["rules"], Rules<SunkenIsland>>> = { keys, cards };

const ruleSetOf = ({ position }: SunkenIsland["state"]): Rules<SunkenIsland> => RULE_SETS[position.options.rules];

/** Delegates to the match's rule set, and adds a `said` event when a move carries an intent. */
const rules: Rules<SunkenIsland> = {
  ...COMMON_RULES,
  move: v.intersect([v.union([keys.move, cards.move]), v.object({ say: v.optional(intentSchema) })]),
  checkOptions: (options) => RULE_SETS[options.rules].checkOptions?.(options),
  start: (options, seats, seed) => RULE_SETS[options.rules].start(options, seats, seed),
  play(state, seat, move) {
    const { say } = move;
    const { island } = state.position;
    if (!v.is(ruleSetOf(state).move, move) || (say?.to ?? 0) >= island.pawns.length)
      return fail({ code: "malformed-move" });
    const step = ruleSetOf(state).play(state, seat, move);
    if (!step.ok || !say) return step;
    const said: IslandEvent = {
      type: "said",
      seat,
      ...say,
      ...(say.cell !== undefined && tileRefAt(island, say.cell)),
    };
    return ok({ ...step.value, events: [said, ...step.value.events] });
  },
  waitingFor: (state) => ruleSetOf(state).waitingFor(state),
  mayInterrupt: (state, seat) => ruleSetOf(state).mayInterrupt?.(state, seat) ?? false,
  scoring: (options, seats) => RULE_SETS[options.rules].scoring(options, seats),
};

export default rules;
