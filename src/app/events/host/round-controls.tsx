// The host's buttons that start, pause, extend and end rounds. They are on the host's page, and on the host's big screen.

import { type ReactNode, useState } from "react";
import type { EventOverview } from "../../../protocol/event-responses.ts";
import { Button } from "../../../ui/button.tsx";
import { ConfirmDialog } from "../../../ui/confirm-dialog.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { useDelayedFlag } from "../../../ui/use-delayed-flag.ts";
import { RefusalMessage } from "../../online/refusal-message.tsx";
import { useRequest } from "../../online/use-request.ts";
import { hostCommand } from "./host-command.ts";

const REFUSAL_MS = 6000;

export function RoundControls({ id, event }: { readonly id: string; readonly event: EventOverview }): ReactNode {
  const t = useText();
  const { status, round, clock, playerCount } = event;
  const { busy, refusal, send } = useRequest();
  /** The round that the host is being asked whether to end. */
  const [ending, setEnding] = useState<number>();
  const isRefusalOld = useDelayedFlag(refusal !== undefined && !busy, REFUSAL_MS);
  if (status === "over") return null;
  // A busy button is not `disabled`, which would drop the keyboard's focus.
  const run = (command: () => ReturnType<typeof hostCommand<"next">>) => () => void (busy || send(command()));
  return (
    <div className="round-controls">
      {clock ? (
        <>
          <Button
            primary={clock.paused}
            icon={clock.paused ? UI_ICONS.play : UI_ICONS.pause}
            onClick={run(() => hostCommand(id, "pause", { round, paused: !clock.paused }))}
          >
            {t(clock.paused ? "match.resume" : "events.pause")}
          </Button>
          <Button icon={UI_ICONS.plus} onClick={run(() => hostCommand(id, "extend", { round, minutes: 1 }))}>
            {t("events.extend")}
          </Button>
          <Button onClick={() => setEnding(round)}>{t("events.endRound")}</Button>
        </>
      ) : (
        <Button
          key="start"
          primary
          className="large"
          icon={UI_ICONS.play}
          disabled={playerCount === 0}
          onClick={run(() => hostCommand(id, "next", { round }))}
        >
          {t("events.startRound", { round: round + 1 })}
        </Button>
      )}
      <RefusalMessage refusal={isRefusalOld ? undefined : refusal} />
      {clock && ending === round && (
        <ConfirmDialog
          title={t("events.endRoundSure")}
          text={t("events.endRoundAbout")}
          action={t("events.endRound")}
          onConfirm={() => send(hostCommand(id, "end", { round }))}
          onClose={() => setEnding(undefined)}
        />
      )}
    </div>
  );
}
