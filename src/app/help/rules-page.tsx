// The page that shows a game's rules.

import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Page } from "../shell/page.tsx";
import { Help } from "./help.tsx";

export default function RulesPage({ game }: { readonly game: Manifest }): ReactNode {
  const t = useText();
  const play = (
    <Link href={ADDRESS.nextStep(game.id)} className="button primary">
      {t("nav.play")}
    </Link>
  );
  return (
    <Page title={t("name")} actions={play}>
      <div className="card">
        <Help screens={useLazyModule(game.screens)} />
      </div>
    </Page>
  );
}
