// What each explorer looks like: a face of their own, under the headgear of their role.

import type { BotLevel } from "../../../../kernel/bot.ts";
import type { Seat } from "../../../../kernel/game.ts";
import type { Player } from "../../../../kernel/player.ts";
import { must } from "../../../../kernel/result.ts";
import { characterAt } from "../../../../ui/characters/character.ts";
import type { Appearance } from "../../../../ui/characters/face.tsx";
import type { Shape } from "../../../../ui/drawing.ts";
import { oval } from "../../../../ui/paths.ts";
import type { Role } from "../../rules/cards/roles.ts";

const FRINGE = "M25 54c-4-24 8-33 25-33s29 9 25 33q-3-8-6-14-14 3-26-4-6 5-12 5-4 5-6 13z";
const HAIRSTYLES = {
  short: { behind: "", over: FRINGE },
  long: { behind: "M22 48c0-36 56-36 56 0l4 38q-32 8-64 0z", over: FRINGE },
  plaits: { behind: [22, 78].map((x) => oval(x, 64, 7) + oval(x, 75, 6) + oval(x, 85, 5)).join(""), over: FRINGE },
  curly: { behind: [oval(25, 42, 12), oval(75, 42, 12), oval(21, 59, 10), oval(79, 59, 10)].join(""), over: FRINGE },
  beard: { behind: "", over: `${FRINGE}M27 56q5 9 12 8 11-4 22 0 7 1 12-8c1 20-9 30-23 30S26 76 27 56z` },
};

type Person = readonly [skin: string, hair: string, style: keyof typeof HAIRSTYLES];

/** The bots are in the order of their names in the language files, and people in the order of their seats. */
const PEOPLE: Readonly<Record<BotLevel | "person", readonly Person[]>> = {
  person: [
    ["#f5c49c", "#6b3d1e", "short"],
    ["#b5764a", "#241a20", "short"],
    ["#fbd7b8", "#d9962b", "short"],
    ["#8a5636", "#241a20", "short"],
  ],
  easy: [
    ["#fbd7b8", "#d9571e", "plaits"],
    ["#a8693f", "#241a20", "short"],
    ["#f0c090", "#2b2030", "long"],
    ["#fbd7b8", "#e3b040", "curly"],
  ],
  medium: [
    ["#96603c", "#2b1a18", "curly"],
    ["#f5c49c", "#9c4a1e", "beard"],
    ["#d9a070", "#4a2618", "long"],
    ["#e8b888", "#241a20", "short"],
  ],
  expert: [
    ["#f0c4a4", "#e6e3e8", "beard"],
    ["#f5cfb0", "#b8b4c4", "long"],
    ["#7d4e30", "#c9c5cc", "beard"],
    ["#c98e5c", "#3a2a3a", "plaits"],
  ],
};

const DOME = "M25 42c0-32 50-32 50 0z";
const SHINE: Shape = ["M32 32q3-10 14-12-7 5-9 13z", "#ffffff66"];

const ROLE_GEAR: Readonly<Record<Role, readonly Shape[]>> = {
  pilot: [
    ["M22 66c-6-66 62-66 56 0h-6l-2-25H30l-2 25z", "#8a4f26"],
    ["M23 31h54v6H23z", "#3d2414"],
    [oval(39, 33, 10, 8.5) + oval(61, 33, 10, 8.5), "#f0b83c"],
    [oval(39, 33, 7, 5.5) + oval(61, 33, 7, 5.5), "#a8ecff"],
    ["M34 82q16 9 32 0l2 8-8 3 4 9H53l-1-7q-12 0-20-5z", "white"],
  ],
  engineer: [
    [DOME, "#ff9a1f"],
    ["M45 16h10v24H45z", "#ffc45c"],
    ["M19 44q0-6 6-6h50q6 0 6 6z", "#d9700f"],
    [oval(50, 29, 7), "#4b5572"],
    [oval(50, 29, 4.6), "#fffbd0"],
    ["M28 87l7-3 2 16h-8zM72 87l-7-3-2 16h8z", "#2a4a80"],
  ],
  explorer: [
    ["M26 38c0-32 48-32 48 0z", "#ecd9a4"],
    ["M26 30h48v8H26z", "#3f7a3a"],
    ["M11 46q8-11 39-11t39 11q-39-7-78 0z", "#cdb274"],
    SHINE,
    ["M36 92h11v10H36zm17 0h11v10H53zm-6 3h6v4h-6z", "#2a3048"],
  ],
  navigator: [
    ["M27 36 18 23q32-18 64 0l-9 13z", "white"],
    ["M26 32h48v8H26z", "#1c2f5c"],
    ["M25 39h50q-25 13-50 0z", "#10182e"],
    ["M50 17l3 6 6 2-6 3-3 6-3-6-6-3 6-2z", "#f0b018"],
    ["M33 84l17 12 17-12 5 4-22 15-22-15z", "#1c2f5c"],
  ],
  messenger: [
    [DOME, "#1a9a8c"],
    ["M24 38h52q8 2 10 7-30-5-62-1z", "#0d6660"],
    ["M30 36Q12 34 8 14q10 2 14 8 7 3 8 14zM70 36q18-2 22-22-10 2-14 8-7 3-8 14z", "white"],
    ["M42 24h16v11H42z", "#fff3c4"],
    ["M42 24h16l-8 7z", "#e0a21b"],
    ["M28 87l6-3 30 18H50z", "#6b3d1e"],
  ],
  diver: [
    ["M22 62c-8-62 64-62 56 0l-5-1q2-21-23-23-25 2-23 23z", "#23305c"],
    SHINE,
    ["M28 44h44v20H56l-6-5-6 5H28zm4 4v12h10l8-6 8 6h10V48z", "#ff7a24"],
    ["M32 48v12h10l8-6 8 6h10V48z", "#8fe4ff66"],
    ["M79 20h6v46q0 13-24 12v-6q18 1 18-7z", "#ffd23c"],
  ],
};

/** For explorers who have no role: a straw hat, a bandana, a flower and a sailor's cap. */
const PLAIN_GEAR: readonly (readonly Shape[])[] = [
  [
    [oval(50, 37, 39, 7), "#e0b048"],
    ["M30 36c0-28 40-28 40 0z", "#f7d470"],
    ["M30.5 29h39l.5 7q-20 4-40 0z", "#d9382f"],
  ],
  [
    ["M24 45c-2-34 54-34 52 0q-26-12-52 0z", "#17a398"],
    ["M74 38l16-6-5 11 5 10-15-8z", "#0d7a72"],
    [oval(38, 30, 2.2) + oval(51, 25, 2.2) + oval(63, 31, 2.2) + oval(50, 34, 2), "white"],
  ],
  [
    ["M29 36c0-26 42-26 42 0l9 10q-30-10-60 0z", "#5f9a48"],
    ["M29 31h42v5H29z", "#3a6630"],
    ...[oval(63, 29, 4.5), oval(73, 29, 4.5), oval(68, 24, 4.5), oval(68, 34, 4.5)].map(
      (petal): Shape => [petal, "#ff6b9a"],
    ),
    [oval(68, 29, 3), "#ffe45c"],
  ],
  [
    [oval(50, 14, 6), "#e5383b"],
    [oval(50, 27, 30, 11), "white"],
    ["M26 32q24-5 48 0v8q-24-5-48 0z", "#1c2f5c"],
  ],
];

/** The coat matches the seat's pawn. */
const SEAT_COLOURS = [
  { coat: "#ee3a43", background: "#ffd9c4" },
  { coat: "#ffc53d", background: "#bdeee6" },
  { coat: "#f6f3ee", background: "#8fd0f0" },
  { coat: "#8a4de8", background: "#ffe9a8" },
];

export function appearanceOf(players: readonly Player[], seat: Seat, role?: Role): Appearance {
  const { level, index } = characterAt(players, seat) ?? ({ level: "person", index: seat } as const);
  const [skin, hair, style] = must(PEOPLE[level][index]);
  const { behind, over } = HAIRSTYLES[style];
  return {
    ...must(SEAT_COLOURS[seat]),
    skin,
    brows: hair,
    behind: behind ? [[behind, hair]] : [],
    over: [[over, hair]],
    front: role ? ROLE_GEAR[role] : must(PLAIN_GEAR[seat]),
  };
}
