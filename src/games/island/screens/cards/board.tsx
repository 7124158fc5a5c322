// The match screen for Sunken Island's Cards rules: fills `BoardLayout` with the hands, the decks and the prompt.

import "./cards.css";
import type { ReactNode } from "react";
import { type Translate, uncheckedKey } from "../../../../kernel/translate.ts";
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
import { ACTIONS_PER_TURN, tileAt } from "../../rules/island.ts";
import { BoardLayout } from "../board-layout.tsx";
import { formatPrompt } from "../guide.ts";
import { Menu } from "../menu.tsx";
import { type DrawAnimation, useDrawAnimation } from "../use-draw-animation.ts";
import { advise, canLeave } from "./advice.ts";
import { Actions, Specials } from "./controls.tsx";
import { Details, NextFloods, Summary } from "./deck-info.tsx";
import { Hand } from "./hand.tsx";
import { type Turn, useTurn } from "./use-turn.ts";

/**
 * If the pause before a draw lasts this long, another player is thinking, rather than their screen passing
 * automatically.
 */
const THINKING_MS = 1500;

/** Undoes a treasure draw on the position, so that a draw that is not shown yet stays hidden. */
function beforeDraw(position: Position, event: IslandEvent): Position {
  if (event.type === "rose") return { ...position, water: position.water - 1 };
  return event.type === "drew" ? withoutCards(position, event.seat, event.card) : position;
}

function instruction(client: MatchClient<Cards>, turn: Turn, t: Translate): string | undefined {
  const { view, names, mySeats } = client;
  const { aim, seat, decision, request, savable } = turn;
  if (aim?.type === "sandbags" || aim?.type === "helicopter") return t(`prompt.${aim.type}`);
  if (request)
    return t("prompt.named", { name: names[request.said.seat], advice: client.narrate(request.said)[0]?.text });
  if (seat === undefined) return undefined;
  if (decision.for !== "swim" && canLeave(view, mySeats)) return t("prompt.takeOff");
  if (decision.for === "window") {
    const [cell, ...others] = savable;
    if (cell === undefined) return t(`prompt.window.${view.drawing?.deck ?? "flood"}`);
    return t(others.length > 0 ? "prompt.tilesAtRisk" : "prompt.tileAtRisk", {
      place: t(`the.${tileAt(view.island, cell).place}`),
    });
  }
  if (decision.for !== "action")
    return t(`prompt.${decision.for}.${seat === client.you ? "you" : "named"}`, { name: names[seat] });
  const tool = aim?.type === "dry" && view.spareDrying ? "dryAgain" : aim?.type;
  const idle = tool === "move" || turn.targets.length === 0;
  const name = aim?.type === "lead" ? names[aim.who] : undefined;
  const prompt = t(idle ? `prompt.${advise(view, turn.legal)}` : uncheckedKey(`prompt.${tool}`), { name });
  return formatPrompt(client, seat, prompt, t);
}

/** Whether the prompt asks for more than a free choice of action. */
function isPromptFixed({ view, mySeats }: MatchClient<Cards>, { aim, seat, request }: Turn): boolean {
  if (request || (aim && aim.type !== "move")) return true;
  return seat !== undefined && (!aim || view.actionsLeft === 0 || canLeave(view, mySeats));
}

/** The prompt while nobody at this screen has anything to decide. */
function waitingPrompt(
  client: MatchClient<Cards>,
  { decision }: Turn,
  animation: DrawAnimation,
  thinking: boolean,
  t: Translate,
): string {
  const { view } = client;
  if (!animation.animating && (decision.for !== "window" || thinking))
    return textAbout(client, decision.seats[0] ?? view.active, `prompt.awaiting.${decision.for}`, t);
  const floods = animation.pending[0] ? isFlood(animation.pending[0]) : view.drawing?.deck === "flood";
  return t(floods ? "prompt.flooding" : "prompt.treasures");
}

export function CardsBoard({ client }: MatchProps<Cards>): ReactNode {
  const t = useText();
  const { view, mySeats, players } = client;
  const animation = useDrawAnimation(client);
  const turn = useTurn(client, animation.animating);
  const { seat, decision, aim, request } = turn;
  const shown = animation.pending.reduceRight(beforeDraw, view);
  const others = decision.seats.some((other) => !mySeats.includes(other) && !players[other]?.bot);
  const thinking = useDelayedFlag(decision.for === "window" && others && client.acting === undefined, THINKING_MS);
  const role = roleOf(view, seat ?? view.active);
  const isStartingTurn = seat !== undefined && view.actionsLeft === ACTIONS_PER_TURN && !animation.animating;
  useHotkeys({ escape: aim && aim.type !== "move" ? () => turn.choose(undefined) : undefined });

  const passing = seat !== undefined && decision.for === "window";
  const pass = (): void => {
    request?.decline();
    for (const mine of decision.seats.filter((other) => mySeats.includes(other)))
      turn.send(mine, { type: "pass", window: view.draws });
  };
  const end = seat !== undefined && decision.for === "action" ? () => turn.send(seat, { type: "end" }) : undefined;

  return (
    <>
      <BoardLayout
        client={client}
        animation={animation}
        guide={{
          ...turn,
          seat: aim?.seat ?? seat,
          prompt: instruction(client, turn, t) ?? waitingPrompt(client, turn, animation, thinking, t),
          promptIsFixed: isPromptFixed(client, turn),
          target: aim?.type === "dry" || aim?.type === "sandbags" ? "dry" : "move",
          highlighted: request?.said.cell === undefined ? turn.savable : [request.said.cell],
        }}
        renderHand={(owner) => <Hand cards={handOf(shown, owner)} spare={view.island.taken} />}
        sidebarInfo={{
          tide: {
            text: t("board.water", { water: shown.water, top: FATAL_MARK, count: floodsAt(shown.water) }),
            short: `${shown.water}/${FATAL_MARK}`,
            level: shown.water / FATAL_MARK,
          },
          summary: <Summary position={shown} lastFlood={animation.events.findLast(isFlood)?.place} />,
          details: <Details client={client} />,
          reminder: isStartingTurn
            ? t("prompt.named", { name: t(`role.${role}`), advice: t(`power.${role}`) })
            : undefined,
        }}
        actions={<Actions client={client} turn={turn} />}
        extras={<Specials client={client} turn={turn} />}
        nextButton={
          passing
            ? { label: t("action.draw"), highlighted: true, press: pass }
            : { label: t("action.end"), highlighted: end !== undefined && view.actionsLeft === 0, press: end }
        }
      >
        {!animation.pending.some(({ type }) => type === "rose") && <NextFloods position={view} />}
      </BoardLayout>
      {turn.question && <Menu {...turn.question} onClose={() => turn.ask(undefined)} />}
    </>
  );
}
