import { type CSSProperties, type ReactNode, useMemo } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { LocaleContext } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { localeFor, shownLanguage } from "./language.ts";

interface ScopeProps {
  readonly game?: Manifest;
  readonly as?: "div" | "li";
  readonly children: ReactNode;
}

/** Gives its children a game's texts and accent, or with no game the shared ones. */
export function Scope({ game, as: Tag = "div", children }: ScopeProps): ReactNode {
  const language = useStore(shownLanguage);
  const wording = useMemo(() => localeFor(language, game?.id), [language, game]);
  const style: CSSProperties & { "--accent"?: string } = { display: "contents", "--accent": game?.accent };
  return (
    <LocaleContext value={wording}>
      <Tag className="accented" style={style}>
        {children}
      </Tag>
    </LocaleContext>
  );
}
