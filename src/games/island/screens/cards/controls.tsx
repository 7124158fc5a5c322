// The buttons of the Cards match screen: the turn's actions, discards, answers to requests, and special cards.

import sandbags from "game-icon:concrete-bag";
import helicopter from "game-icon:helicopter";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { Button } from "../../../../ui/button.tsx";
import { UI_ICONS } from "../../../../ui/icon.tsx";
import { useLocale, useText } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import { SPECIALS, type Special } from "../../rules/cards/decks.ts";
import type { Cards } from "../../rules/cards/index.ts";
import type { Action } from "../../rules/cards/moves.ts";
import type { Role } from "../../rules/cards/roles.ts";
import { roleOf } from "../../rules/cards/state.ts";
import { type Island, isReadyToLeave } from "../../rules/island.ts";
import { ActionButton } from "../action-button.tsx";
import { CardFace } from "../art/pieces.tsx";
import { Portrait } from "../art/portrait.tsx";
import { holderOf } from "./advice.ts";
import { AskPreferenceField } from "./deck-info.tsx";
import type { Turn } from "./use-turn.ts";

interface ControlsProps extends MatchProps<Cards> {
  readonly turn: Turn;
}

const CARD_ICONS: Readonly<Record<Special, string>> = { helicopter, sandbags };

/** The extra actions that some roles have. */
const POWERS: Readonly<Partial<Record<Role, readonly Action["type"][]>>> = { pilot: ["fly"], navigator: ["lead"] };

const REFUSAL_CODES = {
  move: "nowhere-to-go",
  dry: "nothing-to-dry",
  give: "no-card-to-give",
  fly: "already-flown",
  lead: "nowhere-to-go",
} as const;

function TurnActions({ client, turn }: ControlsProps): ReactNode {
  const t = useText();
  const { view, names, mySeats } = client;
  const seat = turn.decision.for === "action" ? turn.seat : undefined;
  const player = mySeats.includes(view.active) ? view.active : (mySeats[0] ?? 0);
  const types = ["move", "dry", "give", "take", ...(POWERS[roleOf(view, player)] ?? [])] as const;
  const isLegal = (type: Action["type"]): boolean => turn.legal.some((move) => move.type === type);

  const give = (giver: Seat): void =>
    turn.ask({
      title: t("action.giveCard"),
      items: turn.legal
        .filter((move) => move.type === "give")
        .map((gift) => ({
          label: t("action.gift", { key: t(`card.${gift.element}`), name: names[gift.to] }),
          picture: <CardFace card={gift.element} />,
          choose: () => turn.send(giver, gift),
        })),
    });
  const lead = (leader: Seat): void => {
    const items = [...new Set(turn.legal.flatMap((move) => (move.type === "lead" ? [move.who] : [])))].map((who) => ({
      label: names[who] ?? "",
      picture: <Portrait players={client.players} seat={who} role={roleOf(view, who)} />,
      choose: () => turn.choose({ seat: leader, type: "lead", who }),
    }));
    if (items.length === 1) items[0]?.choose();
    else turn.ask({ title: t("action.leadWhom"), items });
  };
  const press = (type: Action["type"]): void => {
    if (seat === undefined) return;
    if (type === "take") turn.send(seat, { type });
    else if (!isLegal(type)) turn.refuse({ code: view.actionsLeft === 0 ? "no-action-left" : REFUSAL_CODES[type] });
    else if (type === "give") give(seat);
    else if (type === "lead") lead(seat);
    else turn.choose({ seat, type });
  };
  return types.map((type) => (
    <ActionButton
      key={type}
      action={type}
      legal={isLegal(type)}
      chosen={type === "give" || type === "take" ? undefined : type === turn.aim?.type}
      disabled={seat === undefined}
      onClick={() => press(type)}
    />
  ));
}

/** The first row of buttons: the turn's actions, unless a request, a draw or a discard must be answered first. */
export function Actions({ client, turn }: ControlsProps): ReactNode {
  const t = useText();
  const { request, seat, decision } = turn;
  if (request) {
    const card = request.move.type === "sandbags" ? "sandbags" : "helicopter";
    return (
      <>
        <Button primary hotkey="Y" icon={CARD_ICONS[card]} onClick={() => turn.send(request.seat, request.move)}>
          {t(`action.grant.${card}`)}
        </Button>
        <Button hotkey="N" icon={UI_ICONS.close} onClick={request.decline}>
          {t("action.decline")}
        </Button>
      </>
    );
  }
  if (seat !== undefined && decision.for === "window") return <AskPreferenceField bare />;
  if (seat === undefined || decision.for !== "discard") return <TurnActions client={client} turn={turn} />;
  return turn.legal
    .filter((move) => move.type === "discard")
    .map((move, index) => (
      <Button
        key={move.card}
        className="island-discard"
        hotkey={String(index + 1)}
        label={t("action.discard", { card: t(`card.${move.card}`) })}
        onClick={() => turn.send(seat, move)}
      >
        <CardFace card={move.card} />
      </Button>
    ));
}

/** Every group of explorers who share a tile, the largest first. */
function passengerGroups({ pawns }: Island): Seat[][] {
  const groups: Seat[][] = [];
  for (const [seat, cell] of pawns.entries())
    groups.push([seat], ...groups.filter(([first = 0]) => pawns[first] === cell).map((group) => [...group, seat]));
  return groups.toSorted((a, b) => b.length - a.length);
}

/** A button for each special card. It works at any moment, for whichever explorer at this screen holds the card. */
export function Specials({ client, turn }: ControlsProps): ReactNode {
  const { t, language } = useLocale();
  const { view, names, mySeats, result } = client;
  const { island } = view;
  const play = (card: Special, seat: Seat): void => {
    if (turn.aim?.type === card) turn.choose(undefined);
    else if (turn.decision.for === "swim") turn.refuse({ code: "swim-first" });
    else if (card === "sandbags") {
      if (island.tiles.some(({ level }) => level === "flooded")) turn.choose({ seat, type: card });
      else turn.refuse({ code: "nothing-to-dry" });
    } else if (isReadyToLeave(island)) turn.send(seat, { type: "leave" });
    else {
      const items = passengerGroups(island).map((seats) => ({
        label: new Intl.ListFormat(language).format(seats.map((passenger) => names[passenger] ?? "")),
        picture: seats.map((passenger) => (
          <Portrait key={passenger} players={client.players} seat={passenger} role={roleOf(view, passenger)} />
        )),
        choose: () => turn.choose({ seat, type: card, seats }),
      }));
      turn.ask({ title: t("action.flyWhom"), items });
    }
  };
  return SPECIALS.map((card) => {
    const holder = result ? undefined : holderOf(view, mySeats, card);
    const highlighted = card === "helicopter" ? isReadyToLeave(island) : turn.savable.length > 0;
    const pressed = turn.aim?.type === card;
    return (
      <Button
        key={card}
        className={clsx("compact", highlighted && !pressed && holder !== undefined && "island-highlighted")}
        hotkey={card === "helicopter" ? "C" : "S"}
        icon={CARD_ICONS[card]}
        data-action={card}
        label={t(`card.${card}`)}
        title={t(`legend.${card}.about`)}
        pressed={pressed}
        disabled={holder === undefined}
        onClick={() => holder !== undefined && play(card, holder)}
      >
        {t(`card.${card}`)}
      </Button>
    );
  });
}
