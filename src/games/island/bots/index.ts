import type { Bots } from "../../../kernel/bot.ts";
import type { Keys } from "../rules/keys/index.ts";
import { easy } from "./easy.ts";

const bots: Bots<Keys> = { easy };

export default bots;
