import "./cards.css";
import type { ReactNode } from "react";
import type { Translate } from "../../../../kernel/translate.ts";
import { useText } from "../../../../ui/locale.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import { textAbout } from "../../../../ui/text-about-seat.ts";
import { useDelayedFlag } from "../../../../ui/use-delayed-flag.ts";
import { useHotkeys } from "../../../../ui/use-hotkeys.ts";
import { FATAL_MARK, floodsAt } from "../../rules/cards/decks.ts";
import type { Cards } from "../../rules/cards/index.ts";
import { handOf, type Position, roleOf, withoutCards } from "../../rules/cards/state.ts";
import { type IslandEvent, isFlood } from "../../rules/events.ts";
import { tileAt } from "../../rules/island.ts";
import { address } from "../guide.ts";
import { Menu } from "../menu.tsx";
import { Stage } from "../stage.tsx";
import { type Tide, useTide } from "../use-tide.ts";
import { Actions, Specials } from "./controls.tsx";
import { Hand, RoleBadge } from "./hand.tsx";
import { advise, canLeave } from "./stakes.ts";
import { Details, NextFloods, Summary } from "./supplies.tsx";
import { type Turn, useTurn } from "./use-turn.ts";

/** A window that stays open this long is somebody thinking, and no screen passing. */
const THINKING_MS = 1500;

function beforeDraw(position: Position, event: IslandEvent): Position {
  if (event.type === "rose") return { ...position, water: position.water - 1 };
  return event.type === "drew" ? withoutCards(position, event.seat, event.card) : position;
}

function instruction(client: MatchClient<Cards>, turn: Turn, t: Translate): string | undefined {
  const { view, names, mySeats } = client;
  const { aim, seat, call, request, stakes } = turn;
  if (aim?.type === "sandbags" || aim?.type === "helicopter") return t(`prompt.${aim.type}`);
  if (request)
    return t("prompt.named", { name: names[request.said.seat], advice: client.narrate(request.said)[0]?.text });
  if (seat === undefined) return undefined;
  if (call.for !== "swim" && canLeave(view, mySeats)) return t("prompt.takeOff");
  if (call.for === "window") {
    const [cell, ...others] = stakes;
    if (cell === undefined) return t(`prompt.window.${view.drawing?.deck}`);
    return t(others.length > 0 ? "prompt.stakes" : "prompt.stake", {
      place: t(`the.${tileAt(view.island, cell).place}`),
    });
  }
  if (call.for !== "action")
    return t(`prompt.${call.for}.${seat === client.you ? "you" : "named"}`, { name: names[seat] });
  const tool = aim?.type === "dry" && view.spareDrying ? "dryAgain" : aim?.type;
  const idle = tool === "move" || turn.targets.length === 0;
  const name = aim?.type === "lead" ? names[aim.who] : undefined;
  return address(client, seat, t(`prompt.${idle ? advise(view, turn.legal) : tool}`, { name }), t);
}

/** Whether the prompt asks for more than a free choice of action. */
function isPromptFixed({ view, mySeats }: MatchClient<Cards>, { aim, seat, request }: Turn): boolean {
  if (request || (aim && aim.type !== "move")) return true;
  return seat !== undefined && (!aim || view.actionsLeft === 0 || canLeave(view, mySeats));
}

function news(client: MatchClient<Cards>, { call }: Turn, tide: Tide, thinking: boolean, t: Translate): string {
  const { view } = client;
  if (!tide.rising && (call.for !== "window" || thinking))
    return textAbout(client, call.seats[0] ?? view.active, `prompt.awaiting.${call.for}`, t);
  const floods = tide.pending[0] ? isFlood(tide.pending[0]) : view.drawing?.deck === "flood";
  return t(floods ? "prompt.tide" : "prompt.treasures");
}

export function CardsBoard({ client }: MatchProps<Cards>): ReactNode {
  const t = useText();
  const { view, mySeats, players } = client;
  const tide = useTide(client);
  const turn = useTurn(client, tide.rising);
  const { seat, call, aim, request } = turn;
  const shown = tide.pending.reduceRight(beforeDraw, view);
  const others = call.seats.some((other) => !mySeats.includes(other) && !players[other]?.bot);
  const thinking = useDelayedFlag(call.for === "window" && others && client.acting === undefined, THINKING_MS);
  const role = roleOf(view, seat ?? view.active);
  useHotkeys({ escape: aim && aim.type !== "move" ? () => turn.choose(undefined) : undefined });

  const passing = seat !== undefined && call.for === "window";
  const pass = (): void => {
    request?.decline();
    for (const mine of call.seats.filter((other) => mySeats.includes(other)))
      turn.send(mine, { type: "pass", window: view.draws });
  };
  const end = seat !== undefined && call.for === "action" ? () => turn.send(seat, { type: "end" }) : undefined;

  return (
    <>
      <Stage
        client={client}
        tide={tide}
        guide={{
          ...turn,
          seat: aim?.seat ?? seat,
          prompt: instruction(client, turn, t) ?? news(client, turn, tide, thinking, t),
          promptIsFixed: isPromptFixed(client, turn),
          target: aim?.type === "dry" || aim?.type === "sandbags" ? "dry" : "move",
          lit: request?.said.cell === undefined ? turn.stakes : [request.said.cell],
        }}
        renderSeat={(owner) => (
          <>
            <RoleBadge of={roleOf(view, owner)} />
            <Hand cards={handOf(shown, owner)} spare={view.island.taken} />
            <small className="soft island-power">{t(`power.${roleOf(view, owner)}`)}</small>
          </>
        )}
        supplies={{
          floods: floodsAt(shown.water),
          water: t("board.water", { water: shown.water, top: FATAL_MARK, count: floodsAt(shown.water) }),
          summary: <Summary position={shown} />,
          details: <Details client={client} />,
          reminder: t("prompt.named", { name: t(`role.${role}`), advice: t(`power.${role}`) }),
        }}
        actions={<Actions client={client} turn={turn} />}
        extras={<Specials client={client} turn={turn} />}
        onward={
          passing
            ? { label: t("action.draw"), urged: true, press: pass }
            : { label: t("action.end"), urged: end !== undefined && view.actionsLeft === 0, press: end }
        }
      >
        {!tide.pending.some(({ type }) => type === "rose") && <NextFloods position={view} />}
      </Stage>
      {turn.question && <Menu {...turn.question} onClose={() => turn.ask(undefined)} />}
    </>
  );
}
