// Naval Battle's bots, one for each level.

import type { Bots } from "../../../kernel/bot.ts";
import type { Naval } from "../rules/index.ts";
import { easy } from "./easy.ts";
import { expert } from "./expert.ts";
import { medium } from "./medium.ts";

const bots: Bots<Naval> = { easy, medium, expert };

export default bots;
