// The page that says what is stored about a player, where, and who can see it.

import "../help/help.css";
import "./profile.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useLocale } from "../../ui/locale.ts";
import { useServer } from "../online/server.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { Page } from "../shell/page.tsx";

export default function PrivacyPage(): ReactNode {
  const { t, list } = useLocale();
  const server = useServer();
  return (
    <Page title={t("home.privacy")}>
      <div className="card rules-text privacy">
        {list<{ title: string; text: string }>("profile.privacy").map(({ title, text }) => (
          <section key={title}>
            <h2>{title}</h2>
            <p>{text}</p>
          </section>
        ))}
        {server?.online && (
          <Link href={ADDRESS.profile} className="button primary">
            {t("home.profile")}
          </Link>
        )}
      </div>
    </Page>
  );
}
