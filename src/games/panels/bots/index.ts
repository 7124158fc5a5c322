// SameGame's bots. Each runs the engine on its own copy of the board, and sends the keys that it pressed as a batch.

import type { BotLevel, BotMaker, Bots } from "../../../kernel/bot.ts";
import { must } from "../../../kernel/result.ts";
import type { Change } from "../rules/batch.ts";
import { isOver } from "../rules/engine/stack.ts";
import { step } from "../rules/engine/step.ts";
import type { Panels } from "../rules/index.ts";
import { BotController } from "./controller.ts";
import { withoutHiddenRows } from "./forecast.ts";
import { delayOf, idleBatch } from "./pace.ts";
import { styleOf } from "./styles.ts";

function botOf(level: BotLevel): BotMaker<Panels> {
  return {
    create({ seat, options, chance }) {
      const controller = new BotController(styleOf(level, options.rival), chance);
      return {
        decide(view) {
          const stack = withoutHiddenRows(must(view.stacks[seat]));
          const { from, to } = idleBatch(view, seat);
          const changes: Change[] = [];
          while (stack.frame < to && !isOver(stack)) {
            const input = controller.nextInput(stack);
            if (input !== stack.held) changes.push([stack.frame + 1, input]);
            step(stack, input);
          }
          return { move: { from, to, changes }, afterMs: delayOf({ to }, view) };
        },
      };
    },
  };
}

const bots: Bots<Panels> = { easy: botOf("easy"), medium: botOf("medium"), expert: botOf("expert") };

export default bots;
