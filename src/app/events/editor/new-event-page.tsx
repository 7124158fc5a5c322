// The page on which a host makes an event, from a preset or round by round. It also lists their earlier events.

import "./editor.css";
import { type ReactNode, useMemo, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { must } from "../../../kernel/result.ts";
import { TEAMS } from "../../../protocol/event-names.ts";
import { EVENT_TITLE_LENGTH, MAX_EVENT_PLAYERS } from "../../../protocol/limits.ts";
import { Button } from "../../../ui/button.tsx";
import { FieldGroup, Select, Toggle } from "../../../ui/fields.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { setPreferences } from "../../../ui/preferences.ts";
import { RefusalMessage } from "../../online/refusal-message.tsx";
import { itemsOf, usePlayerQuery } from "../../online/use-player-query.ts";
import { useRequest } from "../../online/use-request.ts";
import { ADDRESS } from "../../shell/addresses.ts";
import { useLazyModule } from "../../shell/lazy-module.ts";
import { Page } from "../../shell/page.tsx";
import { EventList } from "../event-list.tsx";
import { createEvent, type Draft, lastDraft, loadGames, presetsFor, refuseRound } from "./draft.ts";
import { PresetCards, presetText } from "./preset-cards.tsx";
import { RoundsEditor } from "./rounds-editor.tsx";

const TEAM_COUNTS = [0, ...TEAMS.slice(1).map((_, index) => index + 2)];

export function NewEventPage(): ReactNode {
  const locale = useLocale();
  const { t, language } = locale;
  const loaded = useLazyModule(loadGames);
  const presets = useMemo(() => presetsFor(loaded, language), [loaded, language]);
  const [draft, setDraft] = useState(() => lastDraft(must(presets[0]).rounds));
  const { busy, refusal, send } = useRequest();
  const earlier = itemsOf(usePlayerQuery("POST /api/me/events"));
  const chosen = presets.find(({ rounds }) => JSON.stringify(rounds) === JSON.stringify(draft.rounds));
  const defaultTitle = chosen ? presetText(chosen, "name", locale) : t("events.defaultTitle");

  const change = (changes: Partial<Draft>): void => {
    setDraft({ ...draft, ...changes });
    setPreferences({ eventDraft: { ...draft, ...changes } });
  };
  const create = async (): Promise<void> => {
    const created = await send(createEvent(loaded, { ...draft, title: draft.title.trim() || defaultTitle }, language));
    if (created) navigate(ADDRESS.eventHost(created.id));
  };

  return (
    <Page title={t("home.hostEvent")}>
      <p className="event-intro">{t("events.intro", { limit: MAX_EVENT_PLAYERS })}</p>
      <PresetCards presets={presets} chosen={chosen} onChoose={({ rounds }) => change({ rounds })} />
      <div className="event-columns">
        <RoundsEditor loaded={loaded} rounds={draft.rounds} onChange={(rounds) => change({ rounds })} />
        <FieldGroup title={t("events.options")}>
          <label className="field wrapping">
            <b className="field-label">{t("events.title")}</b>
            <input
              className="text-input event-title"
              value={draft.title}
              placeholder={t("events.titleExample")}
              maxLength={EVENT_TITLE_LENGTH}
              onChange={({ target }) => change({ title: target.value })}
            />
          </label>
          <Toggle
            label={t("events.serverNames")}
            about={t("events.serverNamesAbout")}
            value={draft.serverNames}
            onChange={(serverNames) => change({ serverNames })}
          />
          <Select
            label={t("events.teams")}
            about={t("events.teamsAbout")}
            value={draft.teams}
            choices={TEAM_COUNTS}
            nameOf={(count) => (count === 0 ? t("events.noTeams") : String(count))}
            onChange={(teams) => change({ teams })}
          />
          <Toggle
            label={t("online.chat")}
            about={t("events.chatAbout")}
            value={draft.chat}
            onChange={(chat) => change({ chat })}
          />
        </FieldGroup>
      </div>
      <div className="create-event">
        <RefusalMessage refusal={refusal} />
        <Button
          primary
          className="large"
          disabled={busy || draft.rounds.some((round) => refuseRound(loaded, round))}
          onClick={create}
        >
          {t("events.create")}
        </Button>
      </div>
      {earlier.length > 0 && (
        <>
          <h2>{t("events.mine")}</h2>
          <EventList events={earlier} />
        </>
      )}
    </Page>
  );
}
