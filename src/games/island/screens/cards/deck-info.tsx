// Shows the state of the decks under the Cards rules: the water gauge, deck sizes, discards and the next floods.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Cell } from "../../../../kernel/grid.ts";
import { At } from "../../../../ui/board.tsx";
import { Select } from "../../../../ui/fields.tsx";
import { Glyph, Icon, UI_ICONS } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import { setPreferences } from "../../../../ui/preferences.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import { FATAL_MARK, FLOODS_BY_MARK, sorted } from "../../rules/cards/decks.ts";
import type { Cards } from "../../rules/cards/index.ts";
import type { Position } from "../../rules/cards/state.ts";
import { SIDE, tileAt } from "../../rules/island.ts";
import { Hand, RoleBadge } from "./hand.tsx";
import { CARD_ICONS } from "./icons.ts";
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
      <rect x={-36} y={-42} width={72} height={84} rx={16} />
      <Glyph path={CARD_ICONS.rise} size={54} fill="white" />
    </g>
  );
}

export function NextFloods({ position }: PositionProps): ReactNode {
  return comingFirst(position).map((cell) => (
    <At key={cell} side={SIDE} cell={cell}>
      <g transform="translate(-33 -31) scale(0.36)">
        <NextFloodBadge />
      </g>
    </At>
  ));
}

function WaterGauge({ water }: { readonly water: number }): ReactNode {
  const t = useText();
  return (
    <div className="island-gauge" role="img" aria-label={t("board.gauge", { water, top: FATAL_MARK })}>
      {[...FLOODS_BY_MARK, undefined].map((floods, index) => (
        <b key={index} className={clsx(index < water && "reached")} style={{ height: `${46 + 6 * index}%` }}>
          {floods ?? <Icon path={UI_ICONS.close} />}
        </b>
      ))}
    </div>
  );
}

export function Summary({ position }: PositionProps): ReactNode {
  const t = useText();
  const { water, treasureDeck, floodDeck } = position;
  const first = comingFirst(position).length;
  return (
    <>
      <WaterGauge water={water} />
      <div className="island-decks">
        <p>
          {t("board.treasureDeck", {
            count: treasureDeck.length,
            rises: treasureDeck.filter((card) => card === "rise").length,
          })}
        </p>
        <p>{t("board.floodDeck", { count: floodDeck.flat().length })}</p>
        {first > 0 && (
          <p>
            <Icon path={CARD_ICONS.rise} /> <b>{t("board.comingFirst", { count: first })}</b>
          </p>
        )}
      </div>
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

export function Details({ client: { view, names, mySeats } }: MatchProps<Cards>): ReactNode {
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
        <p key={role}>
          <b>{names[seat]}</b> <RoleBadge of={role} /> {t(`power.${role}`)}
        </p>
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
