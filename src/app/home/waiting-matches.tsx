// The home page's card of what waits for the player: unfinished matches, local and online, the people to play again, and
// the ways to a friend's match and to the profile.

import "./waiting-matches.css";
import { clsx } from "clsx";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link } from "wouter";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { identity } from "../online/identity.ts";
import { MyMatches } from "../online/my-matches.tsx";
import { useServer } from "../online/server.ts";
import { UnfinishedMatches } from "../saved/unfinished-matches.tsx";
import { useSavedMatches } from "../saved/use-saved-matches.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { lazyExtra } from "../shell/lazy-extra.ts";

const JoinDialog = lazy(() => import("../online/join-dialog.tsx"));
const AccessCodeDialog = lazy(() => import("../online/access-code.tsx"));
const OpenEvents = lazyExtra(() => import("../events/open-events.tsx"));
const RecentRivals = lazyExtra(() => import("../profile/recent-rivals.tsx"));

/** The online matches come last, since they arrive last and would push the others down. */
export default function WaitingMatches(): ReactNode {
  const t = useText();
  const server = useServer();
  const { hasToken } = useStore(identity);
  const open = useSavedMatches("open")?.matches;
  const [dialog, setDialog] = useState<"join" | "access">();
  const close = (): void => setDialog(undefined);
  return (
    <section className="card waiting" aria-label={t("home.waiting")}>
      <div className="spread">
        <h2>{t("home.waiting")}</h2>
        {server?.locked && <Button onClick={() => setDialog("access")}>{t("home.enterAccessCode")}</Button>}
        {server?.online !== false && (
          <div className={clsx("row", !server && "pending")}>
            <Button onClick={() => setDialog("join")}>{t("home.joinWithCode")}</Button>
            <Link href={ADDRESS.events} className="button">
              {t("home.hostEvent")}
            </Link>
            <Link href={ADDRESS.profile} className="button">
              {t("home.profile")}
            </Link>
          </div>
        )}
      </div>
      <Suspense>
        {open && (
          <>
            <UnfinishedMatches matches={open} />
            <MyMatches />
            <Suspense>{server?.online && hasToken && <OpenEvents />}</Suspense>
            <p className="waiting-empty soft">
              {hasToken && server?.online === false ? t("home.cannotList") : t("home.nothingWaiting")}
            </p>
          </>
        )}
      </Suspense>
      <Suspense>{open && server?.online && hasToken && <RecentRivals />}</Suspense>
      <Suspense>
        {dialog === "join" && <JoinDialog onClose={close} />}
        {dialog === "access" && server?.locked && <AccessCodeDialog onClose={close} />}
      </Suspense>
    </section>
  );
}
