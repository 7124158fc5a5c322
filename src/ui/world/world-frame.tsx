// Shows a page inside a game's world: over its backdrop, in its colours, and with its music.

import "./world.css";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import { clearEffects } from "../effects/effects-layer.ts";
import { playMusic } from "../sound/play-music.ts";
import type { MatchSettings, World } from "./world.ts";

/** After this long with no input, the scenery stops moving, so that a match left open costs no battery. */
const IDLE_MS = 10_000;

function useIsIdle(): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wake = (): void => {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), IDLE_MS);
    };
    wake();
    const listening = new AbortController();
    for (const type of ["pointerdown", "pointermove", "keydown"]) addEventListener(type, wake, listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return idle;
}

/** Colours the browser's own bars. It follows the first `theme-color` in the page. */
function useBrowserColour(content: string): void {
  useEffect(() => {
    const meta = Object.assign(document.createElement("meta"), { name: "theme-color", content });
    document.head.prepend(meta);
    return () => meta.remove();
  }, [content]);
}

interface WorldFrameProps {
  readonly world: World;
  readonly match: MatchSettings;
  /** Whether the world's music plays. */
  readonly playing?: boolean;
  readonly children: ReactNode;
}

export function WorldFrame({
  world: { colours, Backdrop, music },
  match,
  playing,
  children,
}: WorldFrameProps): ReactNode {
  const idle = useIsIdle();
  useBrowserColour(colours.background);
  useEffect(() => (playing ? playMusic(music) : undefined), [playing, music]);
  useEffect(() => clearEffects, []);
  const style = {
    "--world-background": colours.background,
    "--world-card": colours.card,
    "--world-button": colours.button,
  };
  return (
    <div className={clsx("world-frame", idle && "idle")} style={style}>
      <div className="world-backdrop" aria-hidden="true">
        <Backdrop options={match.options} players={match.players} />
      </div>
      <div className="world">{children}</div>
    </div>
  );
}
