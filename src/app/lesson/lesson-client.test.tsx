// Plays every scripted lesson in every language, and checks that nothing can go wrong in it.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { games } from "../../catalog/games.ts";
import { LANGUAGES } from "../../kernel/interface-languages.ts";
import { LessonClient } from "./lesson-client.ts";
import { startLessonMatch } from "./start-lesson.ts";

const all = await Promise.all(
  games.flatMap((game) =>
    Object.entries(game.lessons).flatMap(([id, load]) =>
      LANGUAGES.map(async (language) => ({ game, id, language, lesson: (await load()).default(language) })),
    ),
  ),
);

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

test.each(all)("$game.id's $id has the texts of each step in $language", async ({ game, id, language, lesson }) => {
  const { steps } = (await game.text(language)).default.lessons[id];
  const parts = Object.entries(steps).map(([step, texts]) => [step, Object.keys(texts)]);
  expect(parts).toEqual(lesson.steps.map((step) => [step.id, ["task", "done"]]));
});

describe.each(all.filter(({ lesson }) => !lesson.Board))("$game.id's $id in $language", ({ game, lesson }) => {
  const open = async (step) =>
    new LessonClient(await (await startLessonMatch(game, lesson)).prepare(), lesson.steps, step);

  test("takes each step's move, once, and refuses any other", async () => {
    const client = await open(0);
    const send = async (move) => (await client.state.get().send(0, move))?.code;
    for (const [index, { move }] of lesson.steps.entries()) {
      client.openStep(index);
      const other = lesson.steps.at(index - 1).move;
      const { view } = client.state.get();
      if (JSON.stringify(other) !== JSON.stringify(move) && !lesson.steps[index].accepts?.(other, view))
        expect(await send(other)).toBe("not-the-lesson-move");
      expect(await send(move)).toBeUndefined();
      vi.runAllTimers();
      expect(await send(move)).toBe("lesson-step-done");
    }
  });

  test("opens at its last step, as after a reload", async () => {
    const client = await open(lesson.steps.length - 1);
    expect(await client.state.get().send(0, lesson.steps.at(-1).move)).toBeUndefined();
  });
});
