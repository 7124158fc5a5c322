import type { Bots } from "../../../kernel/bot.ts";
import type { Naval } from "../rules/index.ts";
import { easy } from "./easy.ts";

const bots: Bots<Naval> = { easy };

export default bots;
