import { type Cell, makeCellName, rowName } from "../../../kernel/grid.ts";
import type { Commands } from "../../manifest.ts";
import { artefactAt, ELEMENTS, type Island, pawnOf, SIDE, tileAt } from "../rules/island.ts";
import type { Keys } from "../rules/keys/index.ts";

const LEVEL_SIGNS = { dry: ".", flooded: "~", sunk: "#" } as const;
const CELL_WIDTH = 7;
const LINES = Array.from({ length: SIDE }, (_, line) => line);

function signOf(island: Island, cell: Cell): string {
  const { level, place } = tileAt(island, cell);
  const content = place === "heliport" ? "H" : (artefactAt(island, cell)?.charAt(0) ?? "");
  const pawns = island.pawns.flatMap((pawn, seat) => (pawn === cell ? [seat + 1] : []));
  return LEVEL_SIGNS[level] + content + pawns.join("");
}

function drawLine(label: string, signs: readonly string[]): string {
  return `${label}  ${signs.map((sign) => sign.padEnd(CELL_WIDTH)).join("")}`.trimEnd();
}

const commands: Commands<Keys> = {
  draw({ island, hands }, { t, names }) {
    const explorers = hands.map((hand, seat) => {
      const keys = ELEMENTS.filter((element) => hand[element] > 0).map((element) =>
        t("board.held", { key: t(`key.${element}`), number: hand[element] }),
      );
      return `${seat + 1} ${names[seat]}, ${makeCellName(SIDE, pawnOf(island, seat))}: ${keys.join(", ") || t("board.noKey")}`;
    });
    const legend = [
      ...Object.entries(LEVEL_SIGNS).map(([level, sign]) => `${sign} ${t(`level.${level}`)}`),
      `H ${t("place.heliport")}`,
      ...ELEMENTS.map((element) => `${element.charAt(0)} ${t(`artefact.${element}`)}`),
    ];
    return [
      drawLine(
        " ",
        LINES.map((column) => `${column + 1}`),
      ),
      ...LINES.map((row) =>
        drawLine(
          rowName(row),
          LINES.map((column) => signOf(island, row * SIDE + column)),
        ),
      ),
      "",
      ...explorers,
      ...island.taken.map((element) => t("board.saved", { artefact: t(`artefact.${element}`) })),
      "",
      legend.join("  "),
    ].join("\n");
  },
};

export default commands;
