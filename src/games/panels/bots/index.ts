// SameGame's bots. Each runs the engine on its own copy of the board, and sends the keys that it pressed as a batch.

import type { BotLevel, BotMaker, Bots } from "../../../kernel/bot.ts";
import { must } from "../../../kernel/result.ts";
import type { Change } from "../rules/batch.ts";
import { FRAMES_PER_SECOND } from "../rules/engine/levels.ts";
import { isOver } from "../rules/engine/stack.ts";
import { step } from "../rules/engine/step.ts";
import type { Panels } from "../rules/index.ts";
import { realTime } from "../rules/real-time.ts";
import { BotController } from "./controller.ts";
import { withoutHiddenRows } from "./forecast.ts";
import { styleOf } from "./styles.ts";

/** The frames in a bot's batch. They last a whole number of milliseconds, so that a record's times do not drift. */
const BATCH_FRAMES = 12;

const msOf = (frames: number): number => (frames * 1000) / FRAMES_PER_SECOND;

function botOf(level: BotLevel): BotMaker<Panels> {
  return {
    create({ seat, options, chance }) {
      const controller = new BotController(styleOf(level, options.rival), chance);
      return {
        decide(view) {
          const stack = withoutHiddenRows(must(view.stacks[seat]));
          // An idle player's batch is as long as the rules allow.
          const { from, to } = must(realTime.idle(view, seat, msOf(stack.frame + BATCH_FRAMES + 0.5)));
          const changes: Change[] = [];
          while (stack.frame < to && !isOver(stack)) {
            const input = controller.nextInput(stack);
            if (input !== stack.held) changes.push([stack.frame + 1, input]);
            step(stack, input);
          }
          // A bot has no clock. An opponent who is further on shows that timers have run late, so the bot catches up.
          const now = Math.max(...view.stacks.map(({ frame }) => frame));
          return { move: { from, to, changes }, afterMs: msOf(Math.max(0, to - now)) };
        },
      };
    },
  };
}

const bots: Bots<Panels> = { easy: botOf("easy"), medium: botOf("medium"), expert: botOf("expert") };

export default bots;
