// The pages shown in place of the one requested: loading, not found, a match that cannot be opened, an unexpected
// error.

import sinkingShip from "game-icon:sinking-ship";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import type { Refusal } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "./addresses.ts";
import { reloadIfOutdated } from "./offline.ts";
import { Page, PRODUCT_NAME } from "./page.tsx";

export function Loading(): ReactNode {
  const t = useText();
  return (
    <div className="loading" role="status">
      <img src="./logo.svg" alt="" width={48} height={48} />
      <span className="soft">{t("error.loading")}</span>
    </div>
  );
}

interface ErrorPageProps {
  readonly title: string;
  readonly text: string;
  /** Links or buttons to offer besides the link to the home page. */
  readonly children?: ReactNode;
}

export function ErrorPage({ title, text, children }: ErrorPageProps): ReactNode {
  const t = useText();
  return (
    <Page title={PRODUCT_NAME}>
      <div className="card notice-card stack" role="alert">
        <Icon path={sinkingShip} />
        <h2>{title}</h2>
        <p className="soft">{text}</p>
        <div className="row">
          {children}
          <Link href={ADDRESS.home} className="button">
            {t("nav.home")}
          </Link>
        </div>
      </div>
    </Page>
  );
}

export function NotFound(): ReactNode {
  const t = useText();
  return <ErrorPage title={t("error.notFound")} text={t("error.notFoundAbout")} />;
}

export function CannotOpen({ refusal }: { readonly refusal: Refusal }): ReactNode {
  const t = useText();
  return (
    <ErrorPage title={t("error.cannotOpen")} text={formatRefusal(refusal, t)}>
      <Link href={ADDRESS.savedMatches} className="button">
        {t("saved.title")}
      </Link>
    </ErrorPage>
  );
}

export function UnexpectedError(): ReactNode {
  const t = useText();
  // With no network or no storage the check fails, and the player has the button.
  useEffect(() => void reloadIfOutdated().catch(() => undefined), []);
  return (
    <ErrorPage title={t("error.failed")} text={t("error.failedAbout")}>
      <Button primary onClick={() => location.reload()}>
        {t("error.reload")}
      </Button>
    </ErrorPage>
  );
}
