// Keeps a player's unfinished fleet placement in session storage, so that a reload does not lose it.

import * as v from "valibot";
import type { Seat } from "../../../kernel/game.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { MAX_SIZE, type Options } from "../rules/options.ts";
import { ITEM_KINDS, SHIP_KINDS } from "../rules/pieces.ts";
import { isPlaced, type Pieces, refusePiece, unplacedPieces } from "./placement-pieces.ts";

const cell = v.optional(wholeNumber(0, MAX_SIZE * MAX_SIZE - 1));
const piecesSchema = v.array(
  v.variant("is", [
    v.object({ is: v.literal("ship"), kind: v.picklist(SHIP_KINDS), cell, down: v.boolean() }),
    v.object({ is: v.literal("item"), kind: v.picklist(ITEM_KINDS), cell }),
  ]),
);

/** One seat's unfinished placement in one match. Session storage survives a reload, and is not part of any backup. */
export interface SavedPlacement {
  /** Returns all pieces unplaced if nothing is stored, or if what is stored does not fit the options. */
  load(): Pieces;
  save(pieces: Pieces): void;
  remove(): void;
}

function fits(options: Options, pieces: Pieces): boolean {
  const kindsOf = (list: Pieces): string =>
    list
      .map(({ kind }) => kind)
      .sort()
      .join();
  return (
    kindsOf(pieces) === kindsOf(unplacedPieces(options)) &&
    pieces.every((piece, index) => !isPlaced(piece) || !refusePiece(options, pieces, index, piece))
  );
}

export function savedPlacement(matchId: string | undefined, seat: Seat, options: Options): SavedPlacement {
  const withStorage = <Value>(action: (key: string) => Value): Value | undefined => {
    try {
      return matchId === undefined ? undefined : action(`quadrille.naval-draft.${matchId}.${seat}`);
    } catch {
      // Storage is full, forbidden or damaged. The placement then lasts only as long as the page.
      return undefined;
    }
  };
  return {
    load() {
      const stored = withStorage((key): unknown => JSON.parse(sessionStorage.getItem(key) ?? "null"));
      return v.is(piecesSchema, stored) && fits(options, stored) ? stored : unplacedPieces(options);
    },
    save: (pieces) => withStorage((key) => sessionStorage.setItem(key, JSON.stringify(pieces))),
    remove: () => withStorage((key) => sessionStorage.removeItem(key)),
  };
}
