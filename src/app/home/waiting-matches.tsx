// The home page's card of what waits for the player: unfinished matches, local and online, and the way to join a friend.

import "./waiting-matches.css";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { MyMatches } from "../online/my-matches.tsx";
import { useServer } from "../online/server.ts";
import { UnfinishedMatches } from "../saved/unfinished-matches.tsx";
import { useSavedMatches } from "../saved/use-saved-matches.ts";

const JoinDialog = lazy(() => import("../online/join-dialog.tsx"));

/** The online matches come last, since they arrive last and would push the others down. */
export default function WaitingMatches(): ReactNode {
  const t = useText();
  const online = useServer()?.online;
  const open = useSavedMatches("open")?.matches;
  const [joining, setJoining] = useState(false);
  return (
    <section className="card waiting" aria-label={t("home.waiting")}>
      <div className="spread">
        <h2>{t("home.waiting")}</h2>
        {online !== false && (
          <Button className={online ? undefined : "pending"} onClick={() => setJoining(true)}>
            {t("online.joinWithCode")}
          </Button>
        )}
      </div>
      <Suspense>
        {open && (
          <>
            <UnfinishedMatches matches={open} />
            {online && <MyMatches />}
            <p className="waiting-empty soft">{t("home.nothingWaiting")}</p>
          </>
        )}
      </Suspense>
      <Suspense>{joining && <JoinDialog onClose={() => setJoining(false)} />}</Suspense>
    </section>
  );
}
