// Remembers, in the preferences, which lessons the player has taken or skipped.

import { preferences, setPreferences } from "./preferences.ts";

export type LessonStatus = "taken" | "skipped";

/** The preference `<game>.<lesson>` is `true` for a lesson that was taken to its end. */
export function lessonStatus(game: string, lesson: string): LessonStatus | undefined {
  const stored = preferences.get()[`${game}.${lesson}`];
  if (stored === true) return "taken";
  return stored === "skipped" ? stored : undefined;
}

/** A lesson that was taken stays so, even if it is skipped later. */
export function setLessonStatus(game: string, lesson: string, status: LessonStatus): void {
  if (lessonStatus(game, lesson) !== "taken") setPreferences({ [`${game}.${lesson}`]: status === "taken" || status });
}
