import { type ReactNode, useMemo } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { LocaleContext } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { localeFor, shownLanguage } from "./language.ts";

interface GameProviderProps {
  readonly game?: Manifest;
  readonly as?: "div" | "li";
  readonly children: ReactNode;
}

/** Provides a game's texts and accent colour to its children. Without a game, it provides the shared ones. */
export function GameProvider({ game, as: Tag = "div", children }: GameProviderProps): ReactNode {
  const language = useStore(shownLanguage);
  const locale = useMemo(() => localeFor(language, game?.id), [language, game]);
  const style = { display: "contents", "--accent": game?.accent };
  return (
    <LocaleContext value={locale}>
      <Tag className="accented" style={style}>
        {children}
      </Tag>
    </LocaleContext>
  );
}
