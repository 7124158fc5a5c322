import type { Bots } from "../../../kernel/bot.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { easy } from "./easy.ts";

const bots: Bots<SunkenIsland> = { easy };

export default bots;
