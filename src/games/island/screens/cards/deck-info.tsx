// Shows the state of the decks under the Cards rules: the water gauge, deck sizes, discards and the next floods.

import type { ReactNode } from "react";
import type { Cell } from "../../../../kernel/grid.ts";
import { At } from "../../../../ui/board.tsx";
import { Select } from "../../../../ui/fields.tsx";
import { useText } from "../../../../ui/locale.ts";
import { setPreferences } from "../../../../ui/preferences.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import { Shapes } from "../../../../ui/shapes.tsx";
import { FATAL_MARK, FLOODS_BY_MARK, floodsAt, sorted } from "../../rules/cards/decks.ts";
import type { Cards } from "../../rules/cards/index.ts";
import type { Position } from "../../rules/cards/state.ts";
import { SIDE, tileAt } from "../../rules/island.ts";
import type { Place } from "../../rules/places.ts";
import { CardBack, Piece } from "../art/pieces.tsx";
import { Portrait } from "../art/portrait.tsx";
import { WAVE } from "../art/treasures.ts";
import { PlacePicture } from "../map/tile.tsx";
import { TideGauge } from "../tide-gauge.tsx";
import { Hand } from "./hand.tsx";
import { ASK_PREFERENCE_KEY, ASK_PREFERENCES, useAskPreference } from "./use-auto-pass.ts";

interface PositionProps {
  readonly position: Position;
}

/** The flood cards that a Waters Rise has put back on top of the deck. */
function comingFirst({ floodDeck }: Position): readonly Cell[] {
  return floodDeck.length > 1 ? (floodDeck[0] ?? []) : [];
}

export function NextFloodBadge(): ReactNode {
  return (
    <g className="island-next">
      <circle r={45} />
      <g transform="translate(0 -3) scale(0.74)">
        <Shapes shapes={WAVE} />
      </g>
    </g>
  );
}

export function NextFloods({ position }: PositionProps): ReactNode {
  return comingFirst(position).map((cell) => (
    <At key={cell} side={SIDE} cell={cell}>
      <g transform="translate(-33 -34) scale(0.28)">
        <NextFloodBadge />
      </g>
    </At>
  ));
}

/** The gauge names each number of floods beside the marks that draw so many. */
function WaterGauge({ water }: { readonly water: number }): ReactNode {
  const t = useText();
  const marks = [...new Set(FLOODS_BY_MARK)].map((count) => ({
    at: ((FLOODS_BY_MARK.indexOf(count) + FLOODS_BY_MARK.lastIndexOf(count)) / 2 + 1) / FATAL_MARK,
    text: t("mode.floods", { count }),
    current: count === floodsAt(water),
  }));
  return <TideGauge label={t("board.gauge", { water, top: FATAL_MARK })} level={water / FATAL_MARK} marks={marks} />;
}

interface DeckProps {
  readonly deck: "treasure" | "flood";
  readonly label: string;
  readonly count: number;
  /** The card that was last turned over. */
  readonly children?: ReactNode;
}

function Deck({ deck, label, count, children }: DeckProps): ReactNode {
  return (
    <div className="island-deck" role="img" aria-label={label} title={label} data-count={count}>
      <CardBack deck={deck} />
      {children}
    </div>
  );
}

export function Summary({ position, lastFlood }: PositionProps & { readonly lastFlood: Place | undefined }): ReactNode {
  const t = useText();
  const { water, treasureDeck, floodDeck } = position;
  const first = comingFirst(position).length;
  const rises = treasureDeck.filter((card) => card === "rise").length;
  const floods = floodDeck.flat().length;
  return (
    <>
      <div className="island-tide">
        <WaterGauge water={water} />
        <div className="island-decks">
          <Deck
            deck="treasure"
            label={t("board.treasureDeck", { count: treasureDeck.length, rises })}
            count={treasureDeck.length}
          />
          <Deck deck="flood" label={t("board.floodDeck", { count: floods })} count={floods}>
            {lastFlood && (
              <span key={lastFlood} className="island-card island-flood-card">
                <PlacePicture place={lastFlood} />
              </span>
            )}
          </Deck>
        </div>
      </div>
      <p className="soft island-note">{t("board.risesLeft", { count: rises })}</p>
      {first > 0 && (
        <p className="island-note island-coming">
          <Piece>
            <NextFloodBadge />
          </Piece>
          <b>{t("board.comingFirst", { count: first })}</b>
        </p>
      )}
    </>
  );
}

export function AskPreferenceField({ bare }: { readonly bare?: boolean }): ReactNode {
  const t = useText();
  return (
    <Select
      hideLabel={bare}
      label={t("asking.label")}
      value={useAskPreference()}
      choices={ASK_PREFERENCES}
      nameOf={(askPreference) => t(`asking.${askPreference}`)}
      onChange={(askPreference) => setPreferences({ [ASK_PREFERENCE_KEY]: askPreference })}
    />
  );
}

export function Details({ client: { view, names, players, mySeats } }: MatchProps<Cards>): ReactNode {
  const t = useText();
  const places = (title: string, cells: readonly Cell[]): ReactNode => (
    <div>
      <h3 className="caption">{title}</h3>
      <p>{cells.map((cell) => t(`place.${tileAt(view.island, cell).place}`)).join(", ") || t("board.noCard")}</p>
    </div>
  );
  return (
    <div className="stack island-details">
      {view.roles.map((role, seat) => (
        <div key={role} className="island-role-about">
          <Portrait players={players} seat={seat} role={role} />
          <p>
            <b>
              {names[seat]} · {t(`role.${role}`)}
            </b>
            <br />
            <span className="soft">{t(`power.${role}`)}</span>
          </p>
        </div>
      ))}
      {comingFirst(view).length > 0 && places(t("board.floodTop"), comingFirst(view))}
      {places(t("board.floodDiscards"), view.floodDiscards)}
      <div>
        <h3 className="caption">{t("board.treasureDiscards")}</h3>
        <Hand cards={sorted(view.treasureDiscards)} />
      </div>
      {mySeats.length > 0 && <AskPreferenceField />}
    </div>
  );
}
