import * as v from "valibot";
import type { Seat } from "../../../kernel/game.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { MAX_SIZE, type Options } from "../rules/options.ts";
import { ITEM_KINDS, SHIP_KINDS } from "../rules/pieces.ts";
import { type Draft, emptyDraft, isPlaced, refusePiece } from "./draft.ts";

const cell = v.optional(wholeNumber(0, MAX_SIZE * MAX_SIZE - 1));
const draftSchema = v.array(
  v.variant("is", [
    v.object({ is: v.literal("ship"), kind: v.picklist(SHIP_KINDS), cell, down: v.boolean() }),
    v.object({ is: v.literal("item"), kind: v.picklist(ITEM_KINDS), cell }),
  ]),
);

/** One seat's unfinished placement in one match. It is in session storage, which outlives a reload and is in no backup. */
export interface SavedDraft {
  /** The empty draft, when none is stored or the stored one does not fit the options. */
  load(): Draft;
  save(draft: Draft): void;
  remove(): void;
}

function fits(options: Options, draft: Draft): boolean {
  const kindsOf = (pieces: Draft): string =>
    pieces
      .map(({ kind }) => kind)
      .sort()
      .join();
  return (
    kindsOf(draft) === kindsOf(emptyDraft(options)) &&
    draft.every((piece, index) => !isPlaced(piece) || !refusePiece(options, draft, index, piece))
  );
}

export function savedDraft(matchId: string | undefined, seat: Seat, options: Options): SavedDraft {
  const withStorage = <Value>(action: (key: string) => Value): Value | undefined => {
    try {
      return matchId === undefined ? undefined : action(`quadrille.naval-draft.${matchId}.${seat}`);
    } catch {
      // Storage is full, forbidden or damaged: the draft then lasts as long as the page.
      return undefined;
    }
  };
  return {
    load() {
      const stored = withStorage((key): unknown => JSON.parse(sessionStorage.getItem(key) ?? "null"));
      return v.is(draftSchema, stored) && fits(options, stored) ? stored : emptyDraft(options);
    },
    save: (draft) => withStorage((key) => sessionStorage.setItem(key, JSON.stringify(draft))),
    remove: () => withStorage((key) => sessionStorage.removeItem(key)),
  };
}
