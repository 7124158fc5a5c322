// A tip's bubble, which floats beside the thing that it explains and so takes no room from the board.

import "./tip-bubble.css";
import lightBulb from "game-icon:light-bulb";
import { autoUpdate } from "@floating-ui/dom";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { placeTip } from "./place-tip.ts";

interface TipBubbleProps {
  readonly target: Element;
  readonly text: string;
  /** Called when the player presses anything else, or a key that plays. */
  readonly onIgnored: () => void;
  /** The tip's button. */
  readonly children: ReactNode;
}

export function TipBubble({ target, text, onIgnored, children }: TipBubbleProps): ReactNode {
  const t = useText();
  const bubble = useRef<HTMLElement>(null);
  const pointer = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    const [element, arrowElement] = [bubble.current, pointer.current];
    if (!element || !arrowElement) return undefined;
    return autoUpdate(target, element, async () => {
      const { x, y, placement, middlewareData } = await placeTip(target, element, arrowElement);
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
      element.dataset.placement = placement;
      element.style.setProperty("--arrow-at", `${middlewareData.arrow?.x ?? middlewareData.arrow?.y}px`);
    });
  }, [target]);

  const onInput = useEffectEvent((event: Event): void => {
    const movesFocus = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    if (!movesFocus && !(event.target instanceof Node && bubble.current?.contains(event.target))) onIgnored();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, onInput, listening);
    return () => listening.abort();
  }, []);

  return (
    <aside ref={bubble} className="tip-bubble" aria-label={t("match.tips")}>
      <span ref={pointer} className="tip-arrow" />
      <Icon path={lightBulb} />
      <p aria-live="polite">{text}</p>
      {children}
    </aside>
  );
}
