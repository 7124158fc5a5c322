// What each of the eight rivals looks like, apart from the eyes, the mouth and the arms, which follow their mood.

import { type Drawing, glow, mirrored } from "../../../../ui/drawing.ts";
import { oval, roundedRect, sparkle } from "../../../../ui/paths.ts";
import type { Rival } from "../../rules/rivals.ts";
import { INK, outlined } from "./outline.ts";

/** A figure spans x from -110 to 110 and y from -20 to 224. The head is centred near y 95, and the mouth is at y 122. */
export interface Appearance {
  /** Behind a round portrait. */
  readonly background: string;
  readonly arms: string;
  readonly feet: string;
  readonly iris: string;
  /** The middle of the right eye. */
  readonly eye: readonly [x: number, y: number];
  readonly body: Drawing;
  readonly head: Drawing;
  /** Drawn over the eyes and the mouth. */
  readonly front?: Drawing;
  readonly hasBeak?: boolean;
}

const CREAM = "#fff6e3";
const GOLD = ["#ffe680", "#f5a623"];
const BODY = "M-34 136C-58 170-56 212 0 212S58 170 34 136z";
const BELLY = oval(0, 184, 27, 23);
const HEAD = "M0 38C44 38 68 66 68 102S38 150 0 150-68 138-68 102-44 38 0 38z";
const SHINE: Drawing = ["M-52 76q8-18 26-25", "#ffffff88", 6];
const cheeks = (colour: string): Drawing => mirrored([oval(47, 118, 11, 7), colour]);
const scarf = (colours: readonly string[]): Drawing => [
  outlined("M26 152q40 14 72-10l-4 16 10 10q-44 18-80-2z", colours),
  outlined("M-42 138q42 14 84 0l2 18q-44 18-88 0z", colours),
];

// biome-ignore format: a line for each part of a figure
export const APPEARANCES: Readonly<Record<Rival, Appearance>> = {
  pip: {
    background: "#7fcdf5", arms: "#ffd23f", feet: "#f28a24", iris: "#b8692a", eye: [27, 101], hasBeak: true,
    body: [outlined(BODY, ["#ffc42e", "#ffdd55"]), outlined("M-50 176l14 10 12-12 12 14 12-14 12 14 12-14 12 12 14-10Q52 214 0 214t-50-38z", [CREAM, "#ecd3a8"]), outlined("M-34 144h68L0 172z", ["#ff6a5f", "#d9303f"])],
    head: [
      mirrored(outlined("M60 92l20 2-10 10 12 8-18 8z", "#ffd23f")), outlined(HEAD, ["#fff08a", "#ffcb32"]), cheeks("#ff8a6b99"),
      outlined("M-64 72C-66-8 56-14 66 62L50 52 38 70 20 54 4 72l-18-16-16 20-16-16z", ["#ffffff", "#f2ddb8"]),
      [oval(-28, 34, 7, 5) + oval(24, 28, 5, 4) + oval(4, 42, 4, 3), "#dfbf8f"], outlined("M0 10Q-2-14 28-14 28 10 0 10z", ["#9be060", "#3fa34f"]),
    ],
  },
  moss: {
    background: "#e2f0a8", arms: "#62bd5f", feet: "#4aa355", iris: "#c9962a", eye: [36, 62],
    body: [outlined(BODY, ["#e9f5c4", "#cfe39a"]), mirrored(outlined("M34 138C50 160 53 184 44 198L6 192l6-48z", ["#a8683f", "#74452f"]), [oval(18, 178, 3), "#ffd76a"]), mirrored(outlined("M0 158l22-10v22z", GOLD)), outlined(oval(0, 158, 5), GOLD)],
    head: [
      outlined("M-64 74C-76 22-12 20-10 58h20C12 20 76 22 64 74 94 110 70 150 0 150S-94 110-64 74z", ["#8fdc6f", "#4aa858"]),
      ["M-66 124Q0 108 66 124 50 148 0 148T-66 124z", "#e2f2b0"], mirrored([oval(36, 62, 20), CREAM], [oval(7, 100, 2.2), INK], [oval(60, 92, 5) + oval(50, 100, 3), "#2f8a4b88"]), cheeks("#ff9a7a77"),
      outlined("M-20 38l2-30q18-8 36 0l2 30z", ["#a8683f", "#74452f"]), ["M-18 24h36v10h-36z", "#ffc94d"], outlined(oval(0, 38, 30, 6), "#74452f"),
    ],
    front: [[oval(36, 62, 21), "#e8a82e", 3.5], ["M56 70q22 40-6 78", "#e8a82e", 1.8]],
  },
  brisa: {
    background: "#6fd6c4", arms: "#fff6ee", feet: "#fff6ee", iris: "#2f9fd0", eye: [27, 104],
    body: [outlined(oval(-52, 194, 14), "#fff"), outlined(BODY, ["#b8744a", "#8a5236"]), ["M0 160v50M-32 186h14M32 186H18", "#5d3827", 3], scarf(["#ff6a5f", "#d9303f"])],
    head: [
      outlined("M-44 58C-80 6-62-22-44-16-20-8-12 24-14 50z", ["#fff", "#f2dccb"]), ["M-36 46C-58 12-54-6-46-4-32 2-24 24-24 44z", "#ffa3b8"],
      outlined("M14 50C10 0 40-20 70-6 96 6 102 34 88 38 76 38 66 20 56 20 50 30 48 44 44 58z", ["#fff", "#f2dccb"]), ["M24 44Q24 4 52 2 40 18 36 46z", "#ffa3b8"],
      outlined(HEAD, ["#ffffff", "#f7e0cf"]), cheeks("#ff8fa399"), outlined("M-62 68Q0 44 62 68l3 12Q0 58-65 80z", "#74452f"),
      mirrored(outlined(oval(23, 62, 21, 16), GOLD), outlined(oval(23, 62, 13, 9), ["#e0fbff", "#5fc2ee"])), ["M-6 112H6l-6 7z", "#f2708f"],
    ],
  },
  tock: {
    background: "#ffd08a", arms: "#9fb2d4", feet: "#5b6c92", iris: "#1fb5c9", eye: [24, 94],
    body: [outlined(roundedRect(-40, 144, 80, 64, 16), ["#b8c8e6", "#6f82ae"]), outlined(roundedRect(-24, 168, 48, 26, 7), "#30254a"), [oval(-12, 181, 5), "#ff6a5f"], [oval(0, 181, 5), "#ffd76a"], [oval(12, 181, 5), "#6fe8a8"]],
    head: [
      ["M-38 26Q0-14 38 26M0 36V20", INK, 6], outlined(oval(0, 18, 8), "#ff6a5f"), mirrored(outlined("M18 30C34-2 88 24 70 60z", GOLD), outlined(roundedRect(62, 86, 16, 28, 6), "#6f82ae")),
      outlined(oval(0, 96, 68, 62), ["#5fd6c9", "#1f8a96"]), outlined(oval(0, 97, 55, 50), ["#ffffff", "#ffeab8"]),
      ["M0 52v7M0 143v-3M-50 97h5M50 97h-5M-26 58l3 5M26 58l-3 5", "#96788a", 3], mirrored([oval(36, 118, 8, 5), "#ff9a7a88"]), [oval(0, 110, 4.5), "#e0484b"],
    ],
  },
  ember: {
    background: "#6b2440", arms: "#f2603d", feet: "#d9452f", iris: "#ffb52e", eye: [28, 92],
    body: [
      mirrored(outlined("M36 160Q60 112 104 116q-8 18 2 38-16-4-22 14-14-8-24 10z", ["#ffb03a", "#e8592e"])), outlined("M-36 204q-46 8-58-22 24 10 48-4z", "#e8502f"),
      outlined(BODY, ["#e8502f", "#f2703d"]), [BELLY, "#ffd9a0"], ["M-22 176h44M-24 190h48", "#e8a05f", 2.5],
    ],
    head: [
      glow(0, 20, 56, "#ffb03acc"), outlined("M-20 44Q-32 18-12 4q0 12 6 12Q-6-6 12-16 8 4 22 14 32 30 20 44z", ["#fff08a", "#ff8a2e"]), ["M-8 42Q-14 26 2 14q0 12 8 16 2 8-2 12z", "#fffbd0"],
      mirrored(outlined("M30 48Q54 38 56 10q22 28-2 56z", [CREAM, "#e8c08a"]), outlined("M62 82l26-6-10 18 12 10-24 10z", "#ffa63a")),
      outlined(HEAD, ["#ff8a52", "#e8452f"]), SHINE, [oval(0, 126, 42, 21), "#ffd9a0"], mirrored([oval(10, 112, 2.6), "#96302a"], [oval(52, 110, 4) + oval(57, 99, 2.6), "#b8302a88"]),
    ],
    front: mirrored(["M14 74l26-8", "#7a1f2a", 5]),
  },
  nacre: {
    background: "#1f8fb8", arms: "#ffc4dc", feet: "#ffb0d0", iris: "#2fc2c9", eye: [32, 102],
    body: [outlined("M30 206q60 8 70-44-26 20-56 12z", ["#a8f0e6", "#5fb8e8"]), outlined(BODY, ["#c9a8ff", "#8f66e0"]), ["M-36 186q9 10 18 0 9 10 18 0 9 10 18 0 9 10 18 0", "#ffffff88", 2.5], [-28, 28, -15, 15, 0].map((x) => outlined(oval(x, 163 - (x * x) / 80, 6.5), "#fff"))],
    head: [
      mirrored(["M48 62Q52 22 88 20 92 54 58 74z", "M60 80Q82 54 107 68 96 98 64 98z", "M64 104Q90 94 104 118 82 134 60 120z"].map((gill) => outlined(gill, ["#ff8fbf", "#e0408a"]))),
      outlined("M0 46C48 46 74 70 74 104S42 150 0 150-74 138-74 104-48 46 0 46z", ["#ffe6f0", "#ffb3d1"]), cheeks("#ff6fa388"),
      outlined("M-30 54l-8-30 22 12L0 10l16 26 22-12-8 30q-30-8-60 0z", ["#d9fff7", "#5fd6d0"]), outlined(oval(0, 10, 7) + oval(-38, 22, 5) + oval(38, 22, 5), "#fff"), [sparkle(0, 38, 8), "#fff"],
    ],
    front: mirrored(["M42 93l8-6", INK, 3]),
  },
  gale: {
    background: "#c2dcff", arms: "#4a5a8a", feet: "#f5a623", iris: "#ffc42e", eye: [29, 96], hasBeak: true,
    body: [outlined(BODY, ["#5f72a8", "#42507f"]), [BELLY, "#e8eefa"], ["M-16 180l5 5 5-5M6 180l5 5 5-5M-5 193l5 5 5-5", "#8f9fc9", 2.5], scarf(["#4fd6b8", "#1f8f83"])],
    head: [
      mirrored(outlined("M24 46Q56 36 76 6q6 18-2 28l10-2q0 24-20 44z", ["#42507f", "#5f72a8"])), outlined(HEAD, ["#8094c9", "#52639a"]),
      ["M0 84C-14 56-62 62-60 102-58 134-20 142 0 142S58 134 60 102C62 62 14 56 0 84z", ["#ffffff", "#dbe4f7"]], ["M-8 52l8 7 8-7M-6 64l6 5 6-5", "#dbe4f7", 3],
    ],
    front: mirrored(outlined("M4 86Q30 62 66 62 46 80 4 86z", "#36416e")),
  },
  umbra: {
    background: "#35247a", arms: "#5a42b0", feet: "#9a82e6", iris: "#ffd23f", eye: [29, 103],
    body: [
      ["M40 200q56 4 46-46", INK, 19], ["M40 200q56 4 46-46", "#9a82e6", 12], outlined("M-32 138Q-58 176-60 208 0 220 60 208 58 176 32 138z", ["#4a3596", "#2e2070"]),
      ["M0 152l-18 60h36z", "#d96fc9"], [sparkle(-34, 194, 7) + sparkle(36, 198, 6), "#ffe680"], outlined(oval(0, 158, 8), GOLD),
    ],
    head: [
      mirrored(outlined("M30 50L76 22q8 34-10 66z", "#8f76de"), ["M50 52l18-14q2 16-4 32z", "#f5a3dc"]), outlined(HEAD, ["#ab94f0", "#7a60cf"]), [oval(0, 128, 26, 18), "#d9ccff"],
      outlined("M-36 56Q-22 6 4-12q26-10 44 14-18-6-24 4 4 28 14 50z", ["#4a3596", "#2e2070"]), outlined("M-58 64Q0 34 58 62 0 78-58 64z", "#3a2a85"), ["M2 14a14 14 0 1 0 12 22A12 12 0 0 1 2 14z", "#ffe680"],
      ["M-6 113H6l-6 7z", "#e05fb0"], mirrored(["M50 118l34-5M50 126l32 5", CREAM, 2.2]),
    ],
  },
};
