// The icon of each treasure card and of each role in Sunken Island's Cards rules.

import rise from "game-icon:big-wave";
import binoculars from "game-icon:binoculars";
import biplane from "game-icon:biplane";
import compass from "game-icon:compass";
import sandbags from "game-icon:concrete-bag";
import envelope from "game-icon:envelope";
import helicopter from "game-icon:helicopter";
import snorkel from "game-icon:snorkel";
import spanner from "game-icon:spanner";
import type { Card } from "../../rules/cards/decks.ts";
import type { Role } from "../../rules/cards/roles.ts";
import { ELEMENT_ICONS } from "../art.tsx";

export const CARD_ICONS: Readonly<Record<Card, string>> = { ...ELEMENT_ICONS, helicopter, sandbags, rise };

export const ROLE_ICONS: Readonly<Record<Role, string>> = {
  pilot: biplane,
  engineer: spanner,
  explorer: binoculars,
  navigator: compass,
  messenger: envelope,
  diver: snorkel,
};
