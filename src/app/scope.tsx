import { type CSSProperties, type ReactNode, useMemo } from "react";
import type { Manifest } from "../games/manifest.ts";
import { useSource } from "../ui/store.ts";
import { WordingContext } from "../ui/wording.ts";
import { shownLanguage, wordingFor } from "./language.ts";

interface ScopeProps {
  readonly game?: Manifest;
  readonly as?: "div" | "li";
  readonly children: ReactNode;
}

/** Gives its children a game's texts and accent, or with no game the shared ones. */
export function Scope({ game, as: Tag = "div", children }: ScopeProps): ReactNode {
  const language = useSource(shownLanguage);
  const wording = useMemo(() => wordingFor(language, game?.id), [language, game]);
  const style: CSSProperties & { "--accent"?: string } = { display: "contents", "--accent": game?.accent };
  return (
    <WordingContext value={wording}>
      <Tag className="accented" style={style}>
        {children}
      </Tag>
    </WordingContext>
  );
}
