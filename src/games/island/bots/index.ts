// Sunken Island's bots, one for each level.

import type { Bots } from "../../../kernel/bot.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { botMakerFor } from "./bot-maker.ts";

const bots: Bots<SunkenIsland> = {
  easy: botMakerFor("easy"),
  medium: botMakerFor("medium"),
  expert: botMakerFor("expert"),
};

export default bots;
