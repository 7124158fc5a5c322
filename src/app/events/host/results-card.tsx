// What a host does with an event as a whole: download its results, run it again, end it early or delete it.

import bin from "game-icon:trash-can";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { dayOf } from "../../../kernel/calendar.ts";
import type { EventOverview } from "../../../protocol/event-responses.ts";
import { EVENT_DAYS } from "../../../protocol/limits.ts";
import { Button } from "../../../ui/button.tsx";
import { ConfirmDialog } from "../../../ui/confirm-dialog.tsx";
import { FieldGroup } from "../../../ui/fields.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { RefusalMessage } from "../../online/refusal-message.tsx";
import { useRequest } from "../../online/use-request.ts";
import { download } from "../../saved/files/download.ts";
import { ADDRESS } from "../../shell/addresses.ts";
import { hostCommand } from "./host-command.ts";

export function ResultsCard({ id, event }: { readonly id: string; readonly event: EventOverview }): ReactNode {
  const { t, language } = useLocale();
  const { busy, refusal, send } = useRequest();
  const [asking, ask] = useState<"end" | "delete">();
  const isOver = event.status === "over";

  const downloadCsv = async (): Promise<void> => {
    const csv = await send(hostCommand(id, "export", { language }));
    // Reading the answer as text drops its byte order mark, which Excel needs.
    if (csv) download(`quadrille-${dayOf(Date.now())}-${event.code}.csv`, ["\ufeff", csv], "text/csv");
  };
  const runAgain = async (): Promise<void> => {
    const next = await send(hostCommand(id, "again", {}));
    if (next) navigate(ADDRESS.eventHost(next.id));
  };
  const deleteEvent = async (): Promise<void> => {
    if (await send(hostCommand(id, "delete", {}))) navigate(ADDRESS.events, { replace: true });
  };

  return (
    <FieldGroup title={t(event.round > 0 ? "events.results" : "events.thisEvent")}>
      <div className="round-controls">
        {event.round > 0 && (
          <Button primary={isOver} icon={UI_ICONS.download} disabled={busy} onClick={downloadCsv}>
            {t("events.download")}
          </Button>
        )}
        {isOver && (
          <Button disabled={busy} onClick={runAgain}>
            {t("events.again")}
          </Button>
        )}
        {!isOver && event.round > 0 && <Button onClick={() => ask("end")}>{t("events.endEvent")}</Button>}
        <Button icon={bin} onClick={() => ask("delete")}>
          {t("events.delete")}
        </Button>
      </div>
      <RefusalMessage refusal={refusal} />
      <small className="soft">{t("events.expiry", { count: EVENT_DAYS })}</small>
      {asking === "end" && (
        <ConfirmDialog
          title={t("events.endEventSure")}
          text={t("events.endEventAbout")}
          action={t("events.endEvent")}
          onConfirm={() => send(hostCommand(id, "end", { last: true }))}
          onClose={() => ask(undefined)}
        />
      )}
      {asking === "delete" && (
        <ConfirmDialog
          danger
          title={t("events.deleteSure")}
          text={t("events.deleteAbout")}
          action={t("events.delete")}
          onConfirm={deleteEvent}
          onClose={() => ask(undefined)}
        />
      )}
    </FieldGroup>
  );
}
