// Draws a rival in a mood, either whole or as a round portrait.

import "../../../../ui/characters/face.css";
import { type ReactNode, useMemo } from "react";
import type { Mood } from "../../../../ui/characters/character.ts";
import { type Drawing, mirrored, placed } from "../../../../ui/drawing.ts";
import { oval, rect, sparkle } from "../../../../ui/paths.ts";
import { Shapes } from "../../../../ui/shapes.tsx";
import type { Rival } from "../../rules/rivals.ts";
import { APPEARANCES } from "./appearances.ts";
import { INK, OUTLINE_WIDTH, outlined } from "./outline.ts";

export type RivalMood = Mood | "worried";

const THROAT = "#8f2440";
const DROP = outlined("M0-14Q14 8 0 10-14 8 0-14z", ["#e0fbff", "#5fc2ee"]);
const BEAK = ["#ffb84f", "#f27a1f"];
const ARM_WIDTH = 17;

interface Pose {
  /** The right eye, about its own middle. */
  eye(iris: string): Drawing;
  readonly mouth: Drawing;
  readonly arm: string;
  /** How far the head leans, in degrees. */
  readonly lean: number;
  readonly extras: Drawing;
}

// biome-ignore format: a line for each part of a pose
const POSES: Readonly<Record<RivalMood, Pose>> = {
  plain: {
    eye: (iris) => [[oval(0, 0, 12, 14.5), INK], [oval(0, 3, 9, 9.5), [INK, iris, iris]], [oval(0, 0, 5.5, 7), INK], [oval(-3.5, -6, 4.5) + oval(4.5, 5, 2), "#fff"]],
    mouth: ["M-12 124q12 12 24 0", INK, 3.6], arm: "M38 162q16 6 18 22", lean: -3, extras: [],
  },
  glad: {
    eye: () => ["M-11 4Q0-14 11 4", INK, 5.5],
    mouth: [outlined("M-16 122h32q-2 21-16 21t-16-21z", THROAT), [oval(0, 137, 8, 4.5), "#ff8fa3"]],
    arm: "M38 164q30-2 44-26", lean: 5, extras: [sparkle(-92, 40, 13) + sparkle(96, 70, 9) + sparkle(-98, 92, 7), "#ffe680"],
  },
  sad: {
    eye: () => ["M10-10L-9 0l19 9", INK, 5.5],
    mouth: outlined("M-14 138q2-15 14-15t14 15q-14-5-28 0z", THROAT), arm: "M36 164q10 14 6 30", lean: -9,
    extras: mirrored(placed(84, 108, 0.8, DROP, -70), placed(92, 134, 0.55, DROP, -50)),
  },
  worried: {
    eye: () => [outlined(oval(0, 0, 13, 15), "#fff"), [oval(-1, -2, 4.5), INK], ["M-10-25l20 6", INK, 3.6]],
    mouth: ["M-16 131q4-7 8 0t8 0 8 0 8 0", INK, 3.6], arm: "M40 170q-2-10-16-8", lean: 0, extras: placed(66, 58, 1.2, DROP, -14),
  },
};

function drawingOf(rival: Rival, mood: RivalMood): Drawing {
  const { arms, feet, iris, eye, body, head, front = [], hasBeak } = APPEARANCES[rival];
  const pose = POSES[mood];
  const gape = mood === "plain" ? 0 : 8;
  const beak = [
    outlined(`M-10 120L0 ${134 + gape}l10-14z`, gape ? THROAT : BEAK),
    outlined("M-14 118Q0 102 14 118L0 128z", BEAK),
  ];
  // Open eyes are not mirrored, so that the light in both comes from one side.
  const eyes = [placed(...eye, 1, pose.eye(iris)), placed(-eye[0], eye[1], mood === "plain" ? 1 : -1, pose.eye(iris))];
  return [
    [oval(0, 214, 70, 10), "#10082a55"],
    body,
    mirrored(
      outlined(oval(25, 211, 18, 8), feet),
      [pose.arm, INK, ARM_WIDTH + 2 * OUTLINE_WIDTH],
      [pose.arm, arms, ARM_WIDTH],
    ),
    placed(0, 140, 1, placed(0, -140, 1, [head, eyes, hasBeak ? beak : pose.mouth, front]), pose.lean),
    pose.extras,
  ];
}

interface FigureProps {
  readonly rival: Rival;
  readonly mood?: RivalMood;
}

/** Screen readers skip both pictures, because the rival's name is always written nearby. */
export function Figure({ rival, mood = "plain" }: FigureProps): ReactNode {
  const drawing = useMemo(() => drawingOf(rival, mood), [rival, mood]);
  return (
    <svg className="panels-figure" viewBox="-114 -24 228 250" aria-hidden="true">
      <Shapes shapes={drawing} />
    </svg>
  );
}

export function Portrait({ rival, mood = "plain" }: FigureProps): ReactNode {
  const drawing = useMemo(
    (): Drawing => [[rect(-90, 0, 180, 180), APPEARANCES[rival].background], drawingOf(rival, mood)],
    [rival, mood],
  );
  return (
    <svg className="portrait" viewBox="-86 2 172 172" aria-hidden="true">
      <Shapes shapes={drawing} />
    </svg>
  );
}
