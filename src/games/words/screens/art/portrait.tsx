// The faces round the table. The easy bots are children, the medium ones their parents, and the experts their grandparents.

import type { ReactNode } from "react";
import type { BotLevel } from "../../../../kernel/bot.ts";
import { must } from "../../../../kernel/result.ts";
import { type Character, characterAt } from "../../../../ui/characters/character.ts";
import { type Appearance, Face } from "../../../../ui/characters/face.tsx";
import type { Shape } from "../../../../ui/drawing.ts";
import { oval } from "../../../../ui/paths.ts";
import type { PortraitProps } from "../../../../ui/world/world.ts";

const FRINGE = "M25 52C22 28 35 20 50 20s28 8 25 32c-3-6-4-10-5-13-12 3-28 3-40 0-1 3-2 7-5 13z";
const PARTED = "M25 54C21 28 36 20 50 20s29 8 25 34c-3-12-12-15-19-22-8 8-26 8-31 22z";
const SHORT = "M26 52C21 32 30 22 42 20q14-7 28 2c8 6 7 18 4 30-2-8-3-12-7-16-10 4-24 3-33 0-5 4-6 8-8 16z";
const CURLS =
  "M26 52q-9-6-3-14-2-11 9-12 4-10 14-6 9-6 16 1 11-1 12 10 9 6 2 14 2 5-2 7l-5-13q-7 2-11-3-8 5-15 0-5 5-12 3z";
const TEMPLES = "M26 56q-8-16 7-24-3 10-3 20zM74 56q8-16-7-24 3 10 3 20z";
const BOB = "M50 20C14 20 19 60 19 72q8 9 22 6h18q14 3 22-6c0-12 5-52-31-52z";
const LONG = "M50 20C16 20 22 60 15 92h70C78 60 84 20 50 20z";
const BUN = oval(50, 16, 12, 10);
const BUNCHES = oval(18, 40, 10, 12) + oval(82, 40, 10, 12);
const BEARD = "M27 56q4 9 12 9 11-5 22 0 8 0 12-9c1 20-9 29-23 29S26 76 27 56z";
const MOUSTACHE = "M50 63c-6-4-10 3-18 0 2 8 13 7 18 3 5 4 16 5 18-3-8 3-12-4-18 0z";

const glasses = (colour: string): Shape => [
  `${[39.5, 60.5].map((x) => oval(x, 54.5, 9) + oval(x, 54.5, 7.2)).join("")}M48.5 53h3v2h-3z`,
  colour,
];
const FRECKLES: Shape = [[33, 37, 63, 67].map((x, dot) => oval(x, 61 + (dot % 2) * 2, 0.9)).join(""), "#a85b2c"];
const STRIPES: Shape = ["M24 90h52l4 3H20zM16 96h68l2 3H14z", "white"];
const COLLAR: Shape = ["M40 81l10 10-9 6-7-13zM60 81 50 91l9 6 7-13z", "#fffaf0"];
const PEARLS: Shape = [[-12, -6, 0, 6, 12].map((x) => oval(50 + x, 92 - x ** 2 / 22, 2.8)).join(""), "#fffaf0"];
const BOW_TIE: Shape = ["M50 90l-12-6v13zM50 90l12-6v13z", "#d6322b"];
const BERET: Shape = ["M22 37C14 20 44 11 60 15c18 3 26 14 16 21-18-6-36-6-54 1zM50 9h4v6h-4z", "#27304f"];
const CAP: readonly Shape[] = [
  ["M26 40c0-30 48-30 48 0z", "#e0452f"],
  ["M25 36h50q14 1 15 7H25z", "#a82a1a"],
];
const HAIR_BOW: Shape = ["M66 27l-11-9-2 15zM66 27l14-3-6 14z", "#ff5d8f"];

/** The hair behind and over the head, for each of a level's names. The names are a woman's and a man's in turn. */
const HAIRCUTS: Readonly<Record<BotLevel, readonly (readonly [behind: string, over: string])[]>> = {
  easy: [
    [BUNCHES, FRINGE],
    ["", SHORT],
    [BOB, FRINGE],
    ["", CURLS],
  ],
  medium: [
    [LONG, PARTED],
    ["", SHORT],
    [BOB, CURLS],
    ["", CURLS],
  ],
  expert: [
    [BUN, PARTED],
    ["", TEMPLES],
    [BOB, CURLS],
    ["", SHORT],
  ],
};
const SKINS = ["#f7cfa8", "#e9b588", "#a86b42", "#fbd9bd", "#c98d5e"];
const HAIR_COLOURS = ["#b8531d", "#4a2c18", "#231a1c", "#dba53c", "#33211a"];
const GREYS = ["#f1eff2", "#d4d2d8", "#b9b6c0"];
const BACKGROUNDS = ["#8fd6c0", "#ffcf6b", "#9cc7f5", "#f7a9b8", "#c7b0f2", "#b9dd7c", "#ffb184"];
const COATS = ["#2d5f9a", "#1f7a63", "#b3352f", "#6a45a8", "#c46a12"];
/** Shifts the colours, so that the first bots of two levels do not look alike. */
const COLOUR_OFFSETS: Readonly<Record<BotLevel, number>> = { easy: 0, medium: 1, expert: 3 };

const inTurn = <Item,>(items: readonly Item[], index: number): Item => must(items[index % items.length]);

function appearanceOf({ level, index }: Character): Appearance {
  const turn = index + COLOUR_OFFSETS[level];
  const hair = inTurn(level === "expert" ? GREYS : HAIR_COLOURS, turn);
  const [behind, over] = inTurn(HAIRCUTS[level], index);
  const extras: Record<BotLevel, readonly Pick<Appearance, "over" | "front">[]> = {
    easy: [{ over: [FRECKLES, STRIPES] }, { front: CAP }, { front: [HAIR_BOW, COLLAR] }, { over: [STRIPES] }],
    medium: [{ front: [BERET, STRIPES] }, { over: [[BEARD, hair], COLLAR] }, { over: [PEARLS] }, { over: [COLLAR] }],
    expert: [
      { front: [glasses("#8c2450"), PEARLS] },
      { front: [glasses("#3b2a18"), [MOUSTACHE, hair], COLLAR, BOW_TIE] },
      { front: [glasses("#b5811a"), COLLAR] },
      { over: [[BEARD, hair]], front: [glasses("#27304f"), BERET] },
    ],
  };
  const extra = inTurn(extras[level], index);
  return {
    background: inTurn(BACKGROUNDS, turn),
    skin: inTurn(SKINS, turn),
    coat: inTurn(COATS, turn + index),
    brows: level === "expert" ? "#8b8792" : hair,
    behind: [[behind, hair]],
    over: [[over, hair], ...(extra.over ?? [])],
    front: extra.front,
  };
}

const PAWN =
  "M50 17a15 15 0 0 1 9 27h4q5 4 0 8h-4c0 11 6 17 12 22v8H29v-8c6-5 12-11 12-22h-4q-5-4 0-8h4a15 15 0 0 1 9-27z";

/** A bot's face. A person has their initial instead, or a pawn if they gave no name. */
export function Portrait({ players, seat, mood }: PortraitProps): ReactNode {
  const character = characterAt(players, seat);
  if (character) return <Face appearance={appearanceOf(character)} mood={mood} />;
  const [initial] = players[seat]?.name.toUpperCase() ?? "";
  return (
    <svg className="portrait" viewBox="0 0 100 100" style={{ background: inTurn(COATS, seat) }} aria-hidden="true">
      {initial ? (
        <text x={50} y={70} fill="#fffaf0" fontSize={58} fontWeight={900} textAnchor="middle">
          {initial}
        </text>
      ) : (
        <path d={PAWN} fill="#fffaf0" />
      )}
    </svg>
  );
}
