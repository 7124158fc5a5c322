// The options of a Sunken Island match: the rule set, and each rule set's difficulty settings.

import * as v from "valibot";
import { wholeNumber } from "../../../kernel/schema.ts";
import { LEVELS } from "./cards/decks.ts";
import { ROLES } from "./cards/roles.ts";
import { SHAPE_NAMES } from "./cards/shapes.ts";
import { MAX_EXPLORERS } from "./island.ts";

const RULE_SETS = ["keys", "cards"] as const;
export const MAX_FLOODS = 3;
export const MAX_KEYS = 4;

const PERCENTAGE = "a percentage from 0 to 100";

export const optionsSchema = v.strictObject({
  rules: v.optional(v.picklist(RULE_SETS), "keys"),
  // For Keys.
  floods: v.optional(wholeNumber(1, MAX_FLOODS), MAX_FLOODS),
  /** The chance that a search finds a key. */
  chance: v.optional(v.pipe(v.number(PERCENTAGE), v.minValue(0, PERCENTAGE), v.maxValue(100, PERCENTAGE)), 75),
  /** How many keys an artefact costs. */
  keys: v.optional(wholeNumber(1, MAX_KEYS), 1),
  /** Whether the match is lost as soon as the heliport floods, before it sinks. */
  strict: v.optional(v.boolean(), false),
  // For Cards.
  level: v.optional(v.picklist(LEVELS), "novice"),
  shape: v.optional(v.picklist(SHAPE_NAMES), "standard"),
  /** The role of each seat. A seat without one gets a random role. */
  roles: v.optional(v.pipe(v.array(v.picklist([...ROLES, "random"])), v.maxLength(MAX_EXPLORERS)), []),
});

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;
