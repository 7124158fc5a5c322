// Checks that the lesson's golden frame is always on the one next thing to press.
import { fireEvent, screen } from "@testing-library/preact";
import { describe, expect, test } from "vitest";
import { startLessonMatch } from "../../../app/lesson/start-lesson.ts";
import { renderMatch } from "../../../app/match/testing/render-match.tsx";
import { DICTIONARIES } from "../../../kernel/dictionary.ts";
import { words } from "../index.ts";
import lessonFor from "./lesson.ts";

describe.each(DICTIONARIES)("in %s", (language) => {
  const lesson = lessonFor(language);
  const wordSteps = lesson.steps.filter(({ move }) => move.type === "word");
  const framed = ({ highlight }) => [...document.querySelectorAll(highlight)];
  const field = () => screen.getByRole("textbox");
  const type = (value) => fireEvent.change(field(), { target: { value } });
  const button = (name) => screen.getByRole("button", { name });

  async function renderRolled() {
    const match = await (await startLessonMatch(words, lesson)).prepare();
    match.play(0, { type: "start" }, 0);
    await renderMatch(match);
  }

  test("after any beginning of a word, the frame leads through the rest of it, and then to Enter", async () => {
    await renderRolled();
    for (const step of wordSteps) {
      const { word } = step.move;
      for (let typed = 0; typed < word.length; typed++) {
        type(word.slice(0, typed));
        expect(framed(step)).toHaveLength(1);
        fireEvent.click(framed(step)[0]);
        expect(field().value).toBe(word.slice(0, typed + 1));
      }
      expect(framed(step)).toEqual([button("Enter")]);
    }
  });

  test.each(["r", "zz"])("after the wrong letters %s, the frame is on Clear", async (letters) => {
    await renderRolled();
    type(letters);
    expect(framed(wordSteps[0])).toEqual([button("Clear")]);
  });
});
