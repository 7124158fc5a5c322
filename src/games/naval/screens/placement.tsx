// The screen on which a Naval Battle player places their ships and items before the battle.

import "./placement.css";
import rotation from "game-icon:clockwise-rotation";
import dice from "game-icon:rolling-dices";
import { type ReactNode, useMemo } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { allCells } from "../../../kernel/grid.ts";
import { Chance, randomSeed, streamOf } from "../../../kernel/random.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { Button } from "../../../ui/button.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import type { Naval } from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import type { Options } from "../rules/options.ts";
import type { HullLook } from "./art/hull.tsx";
import { Dock } from "./dock.tsx";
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
import { Frames } from "./sea/frames.tsx";
import { ItemPiece, ShipPiece } from "./sea/pieces.tsx";
import { SeaGrid } from "./sea/sea-grid.tsx";
import { SOUNDS } from "./sounds.ts";
import { usePlacement } from "./use-placement.ts";

function instruction(piece: Piece | undefined, { island }: Options, t: Translate): string {
  if (!piece) return t("placing.done");
  const params = { piece: t(`piece.${piece.kind}`) };
  if (isPlaced(piece)) return piece.is === "ship" ? t("placing.selected", params) : t("placing.selectedItem", params);
  if (piece.is === "ship") return t("placing.ship", params);
  return island ? t("placing.bury", params) : t("placing.trap", { ...params, about: t(`about.${piece.kind}`) });
}

/** The piece that is chosen, where it lies or where it would go. */
function SelectedPiece({ size, piece, look }: Readonly<{ size: number; piece: Placed; look: HullLook }>): ReactNode {
  if (piece.is === "ship") return <ShipPiece size={size} {...piece} look={look} />;
  return <ItemPiece size={size} {...piece} />;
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
  const content = useMemo(
    () => ({ ...layoutOf(pieces), echoes: [], marks: allCells(size).map(() => "unknown" as const) }),
    [pieces, size],
  );
  const random = (): void =>
    placement.reset(piecesOf(randomLayout(options, new Chance(streamOf(randomSeed(), "layout")))));
  const submit = async (): Promise<void> => {
    const refused = await client.send(seat, { type: "place", ...layoutOf(pieces) });
    refuse(refused);
    if (refused) return;
    saved.remove();
    playSound(SOUNDS.battleStations);
  };

  const isRefused = ghost && chosen !== undefined && refusePiece(options, pieces, chosen, ghost) !== undefined;
  const lifted = held && isPlaced(held) ? held : undefined;

  return (
    <div className="naval naval-placement" {...placement.dragHandlers}>
      <Prompt text={instruction(held, options, t)} refusal={refusal} />
      <div className="fit naval-main">
        <SeaGrid
          main
          label={t("battle.yourFleet")}
          grid={options}
          content={content}
          onPick={placement.pick}
          onPoint={placement.point}
          drag={{ onPointerDown: placement.grab }}
          preview={
            <>
              {lifted && <SelectedPiece size={size} piece={lifted} look="chosen" />}
              <div className="naval-ghost">
                {ghost && <SelectedPiece size={size} piece={ghost} look={isRefused ? "refused" : "chosen"} />}
              </div>
            </>
          }
        >
          {lifted?.is === "item" && <Frames size={size} cells={[lifted.cell]} className="aim" />}
          {isRefused && <Frames size={size} cells={cellsUnder(size, ghost)} className="refused" />}
        </SeaGrid>
      </div>
      <Dock size={size} placement={placement} owner={client.mySeats.length > 1 ? client.names[seat] : undefined} />
      <div className="naval-tools">
        <Button icon={rotation} hotkey="R" disabled={!placement.canRotate} onClick={placement.rotate}>
          {t("placing.rotate")}
        </Button>
        <Button className="naval-random" icon={dice} hotkey="A" onClick={random}>
          {t("placing.random")}
        </Button>
        <Button
          icon={UI_ICONS.close}
          disabled={!pieces.some(isPlaced)}
          onClick={() => placement.reset(unplacedPieces(options))}
        >
          {t("placing.clear")}
        </Button>
        <Button primary className="naval-ready" hotkey="S" disabled={!pieces.every(isPlaced)} onClick={submit}>
          {t("placing.ready")}
        </Button>
      </div>
    </div>
  );
}
