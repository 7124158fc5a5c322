// The pictures that cross the map for a moment: a card turned over, a key, an artefact, a wave, the helicopter.

import "./event-picture.css";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import type { Cell } from "../../../../kernel/grid.ts";
import { animate } from "../../../../ui/effects/animate.ts";
import { anchorOf } from "../../../../ui/effects/effects-layer.ts";
import { Shapes } from "../../../../ui/shapes.tsx";
import type { Card } from "../../rules/cards/decks.ts";
import type { IslandEvent } from "../../rules/events.ts";
import { CardBack, CardFace, KeyFace, Medallion, Piece } from "../art/pieces.tsx";
import { HELICOPTER_BODY } from "../art/treasures.ts";
import { cellStyle } from "../map/land.tsx";

const FLIGHT_MS = 700;

interface FlyingPictureProps {
  readonly className: string;
  /** The tile over which it starts. By default its class places it. */
  readonly cell?: Cell;
  /** The selector of where it ends. By default it fades where it is. */
  readonly to?: string;
  /** Its first keyframes, after which it leaves. */
  readonly entrance: readonly Keyframe[];
  readonly children: ReactNode;
}

/** A picture that appears, flies off, and then stays invisible. */
function FlyingPicture({ className, cell, to, entrance, children }: FlyingPictureProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const fly = useEffectEvent((): void => {
    const start = anchorOf(element.current);
    const goal = to ? anchorOf(element.current?.closest(".island")?.querySelector(to)) : undefined;
    const transform =
      start && goal ? `translate(${goal.x - start.x}px, ${goal.y - start.y}px) scale(0.3)` : "scale(1.2)";
    const exit = [
      { offset: 0.96, opacity: goal ? 1 : 0, transform },
      { opacity: 0, transform },
    ];
    animate(element.current, [...entrance, ...exit], { duration: FLIGHT_MS });
  });
  useEffect(() => fly(), []);
  return (
    <div
      ref={element}
      className={`island-flying ${className}`}
      style={cell === undefined ? undefined : cellStyle(cell)}
    >
      {children}
    </div>
  );
}

const RISING: readonly Keyframe[] = [
  { opacity: 0, transform: "translate(0, 0) scale(0.3)", easing: "ease-out" },
  { offset: 0.3, opacity: 1, transform: "translate(0, -50%) scale(1.3)" },
  { offset: 0.66, opacity: 1, transform: "translate(0, -58%) scale(1.4)", easing: "ease-in" },
];
const DEALT: readonly Keyframe[] = [
  { opacity: 0, transform: "translate(0, 25%) scale(0.7)", easing: "ease-out" },
  { offset: 0.1, opacity: 1, transform: "translate(0, 0) scale(1)" },
  { offset: 0.7, opacity: 1, transform: "translate(0, -4%) scale(1.06)", easing: "ease-in" },
];
const LANDING: readonly Keyframe[] = [
  { opacity: 0, transform: "translate(-160%, -130%) scale(1.8)", easing: "ease-out" },
  { offset: 0.45, opacity: 1, transform: "translate(0, -30%) scale(1.2)" },
  { offset: 0.75, opacity: 1, transform: "translate(0, -26%) scale(1.2)" },
];

const handOf = (seat: Seat): string => `[data-seat="${seat}"] .island-hand`;

export function Helicopter(): ReactNode {
  return (
    <>
      <Piece>
        <Shapes shapes={HELICOPTER_BODY} />
      </Piece>
      <i className="island-rotor" />
    </>
  );
}

/** Cards that follow each other are turned over side by side. */
function DrawnCard({
  card,
  seat,
  order,
}: {
  readonly card: Card;
  readonly seat: Seat;
  readonly order: number;
}): ReactNode {
  return (
    <FlyingPicture
      className={`island-drawn ${order % 2 ? "right" : "left"}`}
      to={card === "rise" ? undefined : handOf(seat)}
      entrance={DEALT}
    >
      <CardBack deck="treasure" />
      <CardFace card={card} />
    </FlyingPicture>
  );
}

interface EventPictureProps {
  readonly event: IslandEvent;
  /** How many events were shown before this one. */
  readonly order: number;
  readonly usesKeys: boolean;
}

export function EventPicture({ event, order, usesKeys }: EventPictureProps): ReactNode {
  const rising = (cell: Cell, to: string | undefined, picture: ReactNode): ReactNode => (
    <FlyingPicture className="island-cell" cell={cell} to={to} entrance={RISING}>
      {picture}
    </FlyingPicture>
  );
  switch (event.type) {
    case "drew":
      return <DrawnCard card={event.card} seat={event.seat} order={order} />;
    case "rose":
      return <DrawnCard card="rise" seat={event.seat} order={order} />;
    case "searched":
      return event.found && rising(event.cell, handOf(event.seat), <KeyFace element={event.found} />);
    case "gave": {
      const gift = usesKeys ? <KeyFace element={event.element} /> : <CardFace card={event.element} />;
      return rising(event.cell, handOf(event.to), gift);
    }
    case "sandbagged":
      return rising(event.cell, undefined, <CardFace card="sandbags" />);
    case "took":
      return rising(
        event.cell,
        `[data-artefact="${event.element}"]`,
        <>
          <i className="island-rays" />
          <Medallion element={event.element} />
        </>,
      );
    case "flew":
    case "airlifted":
      return (
        <FlyingPicture className="island-cell" cell={event.cell} entrance={LANDING}>
          <Helicopter />
        </FlyingPicture>
      );
    default:
      return null;
  }
}
