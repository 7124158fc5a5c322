import type { Manifest } from "../../games/manifest.ts";
import { Match } from "../../kernel/match.ts";
import type { Lesson } from "../../ui/lesson.ts";
import { loadModule } from "../shell/lazy-module.ts";

/** Starts the match that a lesson is played in. It is never saved, and not yet prepared. */
export async function startLessonMatch(game: Manifest, { setup }: Lesson): Promise<Match> {
  const match = Match.start((await loadModule(game.rules)).default, { game: game.id, ...setup });
  if (!match.ok) throw new Error(`The lesson cannot start: ${match.error.code}`);
  return match.value;
}
