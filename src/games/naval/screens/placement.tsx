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
import { Icon, SIGNS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import type { Options } from "../rules/options.ts";
import { SHIP_LENGTH } from "../rules/pieces.ts";
import { Hull, Specimen, Token } from "./art.tsx";
import { cellsUnder, draftOf, emptyDraft, isPlaced, layoutOf, type Piece, type Placed, refusePiece } from "./draft.ts";
import { savedDraft } from "./saved-draft.ts";
import { Frames, Sea, ShipAt } from "./sea.tsx";
import { type Placing, usePlacing } from "./use-placing.ts";

function instruction(piece: Piece | undefined, { island }: Options, t: Translate): string {
  if (!piece) return t("placing.done");
  const facts = { piece: t(`piece.${piece.kind}`) };
  if (isPlaced(piece)) return piece.is === "ship" ? t("placing.selected", facts) : t("placing.selectedItem", facts);
  if (piece.is === "ship") return t("placing.ship", facts);
  return island ? t("placing.bury", facts) : t("placing.trap", facts);
}

function Held({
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

function Dock({ size, placing }: { readonly size: number; readonly placing: Placing }): ReactNode {
  const t = useText();
  return (
    <ul className="naval-dock" aria-label={t("placing.dock")}>
      {placing.draft.map((piece, index) => {
        const name = t(`piece.${piece.kind}`);
        const length = piece.is === "ship" ? SHIP_LENGTH[piece.kind] : 1;
        return (
          <li key={index}>
            <button
              type="button"
              className={clsx(isPlaced(piece) && "placed")}
              aria-pressed={index === placing.chosen}
              aria-label={
                isPlaced(piece) ? t("placing.placed", { piece: name, cell: makeCellName(size, piece.cell) }) : name
              }
              onClick={() => placing.choose(index)}
              onPointerDown={(event) => placing.grab(event, index)}
            >
              <Specimen length={length}>
                {piece.is === "ship" ? (
                  <Hull length={length} round={piece.kind === "submarine"} />
                ) : (
                  <Token kind={piece.kind} />
                )}
              </Specimen>
              <span>{name}</span>
              {isPlaced(piece) && <Icon path={SIGNS.check} />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Placement({ client, seat }: MatchProps<Naval> & { readonly seat: Seat }): ReactNode {
  const t = useText();
  const { options } = client;
  const { size } = options;
  const [refusal, refuse] = useRefusal();
  const saved = savedDraft(client.matchId, seat, options);
  const placing = usePlacing(options, saved, refuse);
  const { draft, chosen, ghost } = placing;
  const held = chosen === undefined ? undefined : draft[chosen];
  const layout = layoutOf(draft);
  const content = { ...layout, echoes: [], marks: allCells(size).map(() => "unknown" as const) };
  const random = (): void =>
    placing.reset(draftOf(randomLayout(options, new Chance(streamOf(randomSeed(), "layout")))));
  const submit = async (): Promise<void> => {
    const refused = await client.send(seat, { type: "place", ...layout });
    refuse(refused);
    if (!refused) saved.remove();
  };

  return (
    <div className="naval naval-placing" {...placing.dragHandlers}>
      <div className="card naval-backdrop" />
      <Prompt text={instruction(held, options, t)} refusal={refusal}>
        {client.mySeats.length > 1 && <span className="pill">{client.names[seat]}</span>}
      </Prompt>
      <div className="fit naval-main">
        <Sea
          main
          label={t("battle.yourFleet")}
          chart={options}
          content={content}
          onPick={placing.pick}
          onPoint={placing.point}
          drag={{ onPointerDown: placing.grab }}
        >
          {held && isPlaced(held) && <Held size={size} piece={held} look="chosen" />}
          {ghost && chosen !== undefined && (
            <Held size={size} piece={ghost} look={refusePiece(options, draft, chosen, ghost) ? "refused" : "ghost"} />
          )}
        </Sea>
      </div>
      <section className="card naval-side">
        <h2 className="caption">{t("placing.dock")}</h2>
        <Dock size={size} placing={placing} />
        <div className="naval-shortcuts">
          <Button icon={rotation} hotkey="R" disabled={!placing.canRotate} onClick={placing.rotate}>
            {t("placing.rotate")}
          </Button>
          <Button icon={dice} hotkey="A" onClick={random}>
            {t("placing.random")}
          </Button>
          <Button disabled={!draft.some(isPlaced)} onClick={() => placing.reset(emptyDraft(options))}>
            {t("placing.clear")}
          </Button>
        </div>
      </section>
      <div className="naval-tools">
        <Button primary hotkey="S" disabled={!draft.every(isPlaced)} onClick={submit}>
          {t("placing.ready")}
        </Button>
      </div>
    </div>
  );
}
