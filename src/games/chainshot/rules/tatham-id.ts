// Part of the position file parser: reads the game ids of Same Game, from Simon Tatham's Portable Puzzle Collection.

import type { Refusal } from "../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import type { Grid } from "./position-grid.ts";
import { GAP } from "./rows.ts";

/** Width, height, colours, scoring and `r` for a random board, such as `15x10c3s2`. All but the width may be left out. */
const PARAMETERS = String.raw`(\d{1,4})(?:x(\d{1,4}))?(?:c(\d{1,4}))?(?:s\d)?r?`;
/** An id stands at the start of a line, after a label or a quote, or after the `#` of a link. */
const GAME_ID = new RegExp(String.raw`(?<![^\s#"'=])${PARAMETERS}: *(\d+ *,[\d,\s]*)`, "gi");
const RANDOM_SEED = new RegExp(String.raw`(?<![^\s#"'=])(?=\d+x)${PARAMETERS}#\S`, "i");

/** The id of a saved game's first position. A save has one `KEY:length:value` a line. */
function idInSave(text: string): string | undefined {
  const field = (key: string): string | undefined => new RegExp(`^ *${key} *:\\d+:(.*)$`, "m").exec(text)?.[1]?.trim();
  return field("SAVEFILE") && field("GAME") === "Same Game" ? `${field("CPARAMS")}:${field("DESC")}` : undefined;
}

/**
 * Reads a board of Simon Tatham's Same Game, from a game id, a link or a saved game. Its tiles run row by row from the
 * top, and 0 is a gap. Returns undefined if the text is none of these.
 */
export function parseTathamId(text: string): Result<Grid, Refusal> | undefined {
  const unescaped = (idInSave(text) ?? text).replace(/%(23|2C|3A)/gi, decodeURIComponent);
  const [id, ...others] = unescaped.matchAll(GAME_ID);
  if (!id) return RANDOM_SEED.test(unescaped) ? fail({ code: "position-seed" }) : undefined;
  // A line break may fall inside an id, so the first id's tiles can swallow the width of a second.
  if (others.length > 0 || /^(x\d|c\d|:)/i.test(unescaped.slice(id.index + id[0].length)))
    return fail({ code: "position-several" });
  const [width, height] = [Number(id[1]), Number(id[2] ?? id[1])];
  const tiles = (id[4]?.match(/\d+/g) ?? []).map((tile) => (Number(tile) === 0 ? GAP : String(Number(tile))));
  if (tiles.length !== width * height)
    return fail({ code: "position-tile-count", tiles: tiles.length, width, height, expected: width * height });
  const cells = Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width));
  return ok({ cells, size: { width, height, colours: id[3] === undefined ? undefined : Number(id[3]) } });
}
