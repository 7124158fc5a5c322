import type { Bots } from "../../../kernel/bot.ts";
import type { Words } from "../rules/index.ts";
import { easy } from "./easy.ts";

const bots: Bots<Words> = { easy };

export default bots;
