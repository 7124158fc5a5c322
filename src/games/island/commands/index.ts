// Sunken Island in the terminal: draws a position as text, with each explorer's hand and a legend.

import { type Cell, makeCellName, rowName } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { typedEntries } from "../../../kernel/typed-entries.ts";
import type { Commands } from "../../commands.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { artefactAt, ELEMENTS, type Island, pawnOf, SIDE, tileAt } from "../rules/island.ts";
import { programs } from "./programs.ts";

const LEVEL_SYMBOLS = { dry: ".", flooded: "~", sunk: "#" } as const;
const CELL_WIDTH = 7;
const LINES = Array.from({ length: SIDE }, (_, line) => line);

/** A tile as its water level, then `H` or an artefact's initial, then the numbers of the explorers on it. */
function formatTile(island: Island, cell: Cell): string {
  const { level, place } = tileAt(island, cell);
  if (place === "sea") return "";
  const content = place === "heliport" ? "H" : (artefactAt(island, cell)?.charAt(0) ?? "");
  const pawns = island.pawns.flatMap((pawn, seat) => (pawn === cell ? [seat + 1] : []));
  return LEVEL_SYMBOLS[level] + content + pawns.join("");
}

function formatRow(label: string, symbols: readonly string[]): string {
  return `${label}  ${symbols.map((symbol) => symbol.padEnd(CELL_WIDTH)).join("")}`.trimEnd();
}

function formatHands(position: SunkenIsland["view"], t: Translate): string[] {
  if (isCards(position)) {
    return position.hands.map((hand, seat) =>
      [t(`role.${must(position.roles[seat])}`), ...hand.map((card) => t(`card.${card}`))].join(", "),
    );
  }
  return position.hands.map((hand) => {
    const keys = ELEMENTS.filter((element) => hand[element] > 0).map((element) =>
      t("board.held", { key: t(`key.${element}`), number: hand[element] }),
    );
    return keys.join(", ") || t("board.noKey");
  });
}

const commands: Commands<SunkenIsland> = {
  programs,

  draw(position, { t, names }) {
    const { island } = position;
    const explorers = formatHands(position, t).map(
      (held, seat) => `${seat + 1} ${names[seat]}, ${makeCellName(SIDE, pawnOf(island, seat))}: ${held}`,
    );
    const legend = [
      ...typedEntries(LEVEL_SYMBOLS).map(([level, symbol]) => `${symbol} ${t(`level.${level}`)}`),
      `H ${t("place.heliport")}`,
      ...ELEMENTS.map((element) => `${element.charAt(0)} ${t(`artefact.${element}`)}`),
    ];
    return [
      formatRow(
        " ",
        LINES.map((column) => `${column + 1}`),
      ),
      ...LINES.map((row) =>
        formatRow(
          rowName(row),
          LINES.map((column) => formatTile(island, row * SIDE + column)),
        ),
      ),
      "",
      ...explorers,
      ...(isCards(position) ? [`Water mark: ${position.water}`] : []),
      ...island.taken.map((element) => t("board.saved", { artefact: t(`artefact.${element}`) })),
      "",
      legend.join("  "),
    ].join("\n");
  },
};

export default commands;
