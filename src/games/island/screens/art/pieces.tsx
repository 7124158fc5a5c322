// Sunken Island's pieces: artefacts, pawns and cards.

import "./pieces.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import type { Drawing } from "../../../../ui/drawing.ts";
import { Shapes } from "../../../../ui/shapes.tsx";
import type { Card } from "../../rules/cards/decks.ts";
import type { Element } from "../../rules/island.ts";
import { ARTEFACT_DRAWINGS, CARD_DRAWINGS, COMPASS_ROSE, KEY_DRAWINGS, WAVE } from "./treasures.ts";

/** Shows a drawing that is centred in a square of 100. */
export function Piece({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <svg className="island-piece" viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

/** An artefact on a disc of its element's colour. */
export function Medallion({ element }: { readonly element: Element }): ReactNode {
  return (
    <span className={`island-medallion island-${element}`}>
      <Piece>
        <Shapes shapes={ARTEFACT_DRAWINGS[element]} />
      </Piece>
    </span>
  );
}

const PAWN = "M-11-9a20 20 0 1 1 22 0q8 2 4 7C26 8 31 22 31 34q0 11-31 11t-31-11C-31 22-26 8-15-2q-4-5 4-7z";

export function Pawn({ seat }: { readonly seat: Seat }): ReactNode {
  return (
    <g className={`island-pawn island-seat-${seat}`}>
      <path className="rim" d={PAWN} />
      <path className="body" d={PAWN} />
      <path fill="#1a0a3030" d="M8-43a19 19 0 0 1 0 34l6 7c11 10 16 24 16 36q0 8-18 10Q26 22 2-8q16-12 6-35z" />
      <path className="gleam" d="M-12-29q2-8 9-9M-22 26q1-11 7-18" />
      <text y={34}>{seat + 1}</text>
    </g>
  );
}

function CardShape({ kind, drawing }: { readonly kind: string; readonly drawing: Drawing }): ReactNode {
  return (
    <span className={clsx("island-card", kind)}>
      <Piece>
        <Shapes shapes={drawing} />
      </Piece>
    </span>
  );
}

/** The face of a card. The parent element sets its size, with `--card-height`. */
export function CardFace({ card }: { readonly card: Card }): ReactNode {
  return <CardShape kind={`island-${card}`} drawing={CARD_DRAWINGS[card]} />;
}

export function KeyFace({ element }: { readonly element: Element }): ReactNode {
  return <CardShape kind={`island-${element}`} drawing={KEY_DRAWINGS[element]} />;
}

export function CardBack({ deck }: { readonly deck: "treasure" | "flood" }): ReactNode {
  return <CardShape kind={`back island-${deck}-back`} drawing={deck === "flood" ? WAVE : COMPASS_ROSE} />;
}
