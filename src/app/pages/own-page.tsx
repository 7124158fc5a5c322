import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import { useText } from "../../ui/wording.ts";
import { ADDRESS } from "../addresses.ts";
import { Page } from "../page.tsx";
import { startMatch } from "../start-match.ts";
import { usePart } from "../use-part.ts";
import { NotFound } from "./mishaps.tsx";

/** A page that only this game has, such as a solver. */
export default function OwnPage({ game, name }: { readonly game: Manifest; readonly name: string }): ReactNode {
  const t = useText();
  const rules = usePart(game.rules);
  const { pages = {} } = usePart(game.screens);
  const Content = Object.hasOwn(pages, name) ? pages[name] : undefined;
  if (!Content) return <NotFound />;
  const back = (
    <Link href={ADDRESS.setup(game.id)} className="button">
      {t("name")}
    </Link>
  );
  return (
    <Page title={t(`pages.${name}`)} actions={back}>
      <Content start={(options, players) => startMatch(rules, { game: game.id, options, players }, false)} />
    </Page>
  );
}
