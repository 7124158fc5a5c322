// A list of links to the events that the player hosts or has joined.

import "../saved/unfinished-matches.css";
import "../saved/match-title.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { MyEvent } from "../../protocol/event-responses.ts";
import { useLocale } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { formatDate } from "../shell/format-date.ts";
import { useAllTexts } from "../shell/language.ts";

export function EventList({ events }: { readonly events: readonly MyEvent[] }): ReactNode {
  const { t, language } = useLocale();
  useAllTexts();
  return (
    <section className="unfinished-matches" aria-label={t("events.mine")}>
      {events.map(({ id, title, status, isHost, touched }) => (
        <Link key={id} href={(isHost ? ADDRESS.eventHost : ADDRESS.event)(id)} className="card spread">
          <p className="match-title">
            <b className="wraps">{title}</b>
            {isHost && <span>{t("events.youHost")}</span>}
            <small className={status === "playing" ? "pill golden" : "pill"}>{t(`events.status.${status}`)}</small>
            <small className="soft">{formatDate(touched, language)}</small>
          </p>
          <span className={status === "playing" ? "button primary" : "button"}>{t("online.open")}</span>
        </Link>
      ))}
    </section>
  );
}
