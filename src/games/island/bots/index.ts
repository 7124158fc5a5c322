import type { Bots } from "../../../kernel/bot.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { teamMate } from "./team-mate.ts";

const bots: Bots<SunkenIsland> = { easy: teamMate("easy"), medium: teamMate("medium"), expert: teamMate("expert") };

export default bots;
