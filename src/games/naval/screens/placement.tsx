// The screen on which a Naval Battle player places their ships and items before the battle.

import "./placement.css";
import rotation from "game-icon:clockwise-rotation";
import dice from "game-icon:rolling-dices";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { allCells, makeCellName } from "../../../kernel/grid.ts";
import { Chance, randomSeed, streamOf } from "../../../kernel/random.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { At } from "../../../ui/board.tsx";
import { Button } from "../../../ui/button.tsx";
import { Icon, UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import type { Options } from "../rules/options.ts";
import { SHIP_LENGTH } from "../rules/pieces.ts";
import { Hull, PieceIcon, Token } from "./art.tsx";
import {
  cellsUnder,
  isPlaced,
  layoutOf,
  type Piece,
  type Placed,
  piecesOf,
  refusePiece,
  unplacedPieces,
} from "./placement-pieces.ts";
import { savedPlacement } from "./saved-placement.ts";
import { Frames, SeaGrid, ShipAt } from "./sea-grid.tsx";
import { type PlacementControls, usePlacement } from "./use-placement.ts";

function instruction(piece: Piece | undefined, { island }: Options, t: Translate): string {
  if (!piece) return t("placing.done");
  const params = { piece: t(`piece.${piece.kind}`) };
  if (isPlaced(piece)) return piece.is === "ship" ? t("placing.selected", params) : t("placing.selectedItem", params);
  if (piece.is === "ship") return t("placing.ship", params);
  return island ? t("placing.bury", params) : t("placing.trap", params);
}

function SelectedPiece({
  size,
  piece,
  look,
}: {
  readonly size: number;
  readonly piece: Placed;
  readonly look: "chosen" | "ghost" | "refused";
}): ReactNode {
  if (piece.is === "ship") return <ShipAt size={size} ship={piece} look={look} />;
  return (
    <g opacity={look === "chosen" ? 1 : 0.65}>
      <Frames size={size} cells={cellsUnder(size, piece)} className={look === "refused" ? look : "aim"} />
      <At side={size} cell={piece.cell}>
        <Token kind={piece.kind} />
      </At>
    </g>
  );
}

function Dock({ size, placement }: { readonly size: number; readonly placement: PlacementControls }): ReactNode {
  const t = useText();
  return (
    <ul className="naval-dock" aria-label={t("placing.dock")}>
      {placement.pieces.map((piece, index) => {
        const name = t(`piece.${piece.kind}`);
        const length = piece.is === "ship" ? SHIP_LENGTH[piece.kind] : 1;
        return (
          <li key={index}>
            <button
              type="button"
              className={clsx(isPlaced(piece) && "placed")}
              aria-pressed={index === placement.chosen}
              aria-label={
                isPlaced(piece) ? t("placing.placed", { piece: name, cell: makeCellName(size, piece.cell) }) : name
              }
              onClick={() => placement.choose(index)}
              onPointerDown={(event) => placement.grab(event, index)}
            >
              <PieceIcon length={length}>
                {piece.is === "ship" ? (
                  <Hull length={length} round={piece.kind === "submarine"} />
                ) : (
                  <Token kind={piece.kind} />
                )}
              </PieceIcon>
              <span>{name}</span>
              {isPlaced(piece) && <Icon path={UI_ICONS.check} />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function PlacementScreen({ client, seat }: MatchProps<Naval> & { readonly seat: Seat }): ReactNode {
  const t = useText();
  const { options } = client;
  const { size } = options;
  const [refusal, refuse] = useRefusal();
  const saved = savedPlacement(client.matchId, seat, options);
  const placement = usePlacement(options, saved, refuse);
  const { pieces, chosen, ghost } = placement;
  const held = chosen === undefined ? undefined : pieces[chosen];
  const layout = layoutOf(pieces);
  const content = { ...layout, echoes: [], marks: allCells(size).map(() => "unknown" as const) };
  const random = (): void =>
    placement.reset(piecesOf(randomLayout(options, new Chance(streamOf(randomSeed(), "layout")))));
  const submit = async (): Promise<void> => {
    const refused = await client.send(seat, { type: "place", ...layout });
    refuse(refused);
    if (!refused) saved.remove();
  };

  return (
    <div className="naval naval-placement" {...placement.dragHandlers}>
      <div className="card naval-backdrop" />
      <Prompt text={instruction(held, options, t)} refusal={refusal}>
        {client.mySeats.length > 1 && <span className="pill">{client.names[seat]}</span>}
      </Prompt>
      <div className="fit naval-main">
        <SeaGrid
          main
          label={t("battle.yourFleet")}
          grid={options}
          content={content}
          onPick={placement.pick}
          onPoint={placement.point}
          drag={{ onPointerDown: placement.grab }}
        >
          {held && isPlaced(held) && <SelectedPiece size={size} piece={held} look="chosen" />}
          {ghost && chosen !== undefined && (
            <SelectedPiece
              size={size}
              piece={ghost}
              look={refusePiece(options, pieces, chosen, ghost) ? "refused" : "ghost"}
            />
          )}
        </SeaGrid>
      </div>
      <section className="card naval-side">
        <h2 className="caption">{t("placing.dock")}</h2>
        <Dock size={size} placement={placement} />
        <div className="naval-shortcuts">
          <Button icon={rotation} hotkey="R" disabled={!placement.canRotate} onClick={placement.rotate}>
            {t("placing.rotate")}
          </Button>
          <Button icon={dice} hotkey="A" onClick={random}>
            {t("placing.random")}
          </Button>
          <Button disabled={!pieces.some(isPlaced)} onClick={() => placement.reset(unplacedPieces(options))}>
            {t("placing.clear")}
          </Button>
        </div>
      </section>
      <div className="naval-tools">
        <Button primary hotkey="S" disabled={!pieces.every(isPlaced)} onClick={submit}>
          {t("placing.ready")}
        </Button>
      </div>
    </div>
  );
}
