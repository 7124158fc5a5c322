// The tips shown during a player's first match of a game.

import { type ReactNode, useEffect, useState } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { Button } from "../../ui/button.tsx";
import { useLocale } from "../../ui/locale.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { preferences } from "../../ui/preferences.ts";
import { useStore } from "../../ui/store.ts";
import { useKeyLabels } from "../help/use-key-labels.ts";
import { useModeScreens } from "./match-mode.ts";
import { TipBubble } from "./tip-bubble.tsx";
import { tipSetOf } from "./tip-set.ts";

const MOVES_PER_TIP = 4;

interface TipsProps {
  readonly game: Manifest;
  readonly client: MatchClientState;
  /** A text to show before the tips, even to someone who knows the game. */
  readonly intro?: string;
}

/** What a tip points at when its mode names nothing. */
const DEFAULT_TARGET = ".stage .prompt h2";

/** Returns the element that a selector finds, and follows it as the board changes. */
function useElement(selector: string | undefined): Element | undefined {
  const [element, setElement] = useState<Element>();
  useEffect(() => {
    const find = (): void => setElement(selector ? (document.querySelector(selector) ?? undefined) : undefined);
    find();
    if (!selector) return undefined;
    const observer = new MutationObserver(find);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [selector]);
  return element;
}

/** Shows one tip at a time. A tip goes as soon as the player plays on, and the next comes a few moves later. */
export function Tips({ game, client, intro }: TipsProps): ReactNode {
  const { t, list } = useLocale();
  const [read, setRead] = useState(0);
  const [ignored, setIgnored] = useState<number>();
  const { tipTargets = [] } = useModeScreens(game, client);
  const label = useKeyLabels();
  useStore(preferences);
  const set = tipSetOf(game, client);
  const texts = set.isSeen() ? [] : list<string>(set.key);
  const tips = [
    ...(intro ? [{ text: intro, selector: DEFAULT_TARGET }] : []),
    ...texts.map((text, index) => ({ text, selector: tipTargets[index] ?? DEFAULT_TARGET })),
  ];
  const moves = client.log.filter(({ seat }) => client.mySeats.includes(seat)).length;
  const index = Math.max(read, Math.min(tips.length - 1, Math.ceil(moves / MOVES_PER_TIP)));
  const tip = index === ignored || client.result ? undefined : tips[index];
  const target = useElement(tip?.selector);
  if (!tip || !target) return null;

  const last = index === tips.length - 1;
  const ignore = (): void => {
    setIgnored(index);
    if (last) set.markSeen();
  };
  const next = (): void => {
    setRead(index + 1);
    if (last) set.markSeen();
    // If the focused button is about to be removed, the focus moves to the board.
    if (last || !document.querySelector(tips[index + 1]?.selector ?? DEFAULT_TARGET))
      document
        .querySelector<HTMLElement>('.stage :is(.button.primary:enabled, [role="gridcell"][tabindex="0"])')
        ?.focus();
  };
  return (
    <TipBubble target={target} text={label(tip.text)} onIgnored={ignore}>
      <Button onClick={next}>{last ? t("match.gotIt") : t("match.nextTip")}</Button>
    </TipBubble>
  );
}
