// What an event's pages show when the server does not answer, or has no such event.

import warning from "game-icon:hazard-sign";
import type { ReactNode } from "react";
import type { Refusal } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import { useText } from "../../ui/locale.ts";
import { Banner } from "../online/banner.tsx";
import { ErrorPage, Loading } from "../shell/error-pages.tsx";
import { isFinal } from "./use-event.ts";

interface StatusProps {
  readonly refusal: Refusal | undefined;
}

/** Takes the place of a page that has no event to show. */
export function NoEvent({ refusal, children }: StatusProps & { readonly children?: ReactNode }): ReactNode {
  const t = useText();
  if (!refusal) return <Loading />;
  return (
    <ErrorPage title={t(isFinal(refusal) ? "events.cannotOpen" : "online.retrying")} text={formatRefusal(refusal, t)}>
      {children}
    </ErrorPage>
  );
}

export function OutageBanner({ refusal }: StatusProps): ReactNode {
  const t = useText();
  return refusal && <Banner icon={warning} text={`${formatRefusal(refusal, t)} ${t("online.retrying")}`} />;
}
