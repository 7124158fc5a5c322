// The credits page: each game's origin, and the authors and licences of the materials.

import "../help/help.css";
import type { ReactNode } from "react";
import { games } from "../../catalog/games.ts";
import { useLocale } from "../../ui/locale.ts";
import { localeFor } from "../shell/language.ts";
import { Page } from "../shell/page.tsx";

export default function CreditsPage(): ReactNode {
  const { t, list, language } = useLocale();
  return (
    <Page title={t("credits.title")}>
      <div className="card rules-text">
        {games.map(({ id }) => {
          const game = localeFor(language, id);
          return (
            <section key={id}>
              <h2>{game.t("name")}</h2>
              <p>{game.t("credit")}</p>
            </section>
          );
        })}
        <section>
          <h2>{t("credits.materials")}</h2>
          {list<string>("credits.lines").map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p className="row">
            <a href="./licences/materials.txt">{t("credits.materialLicences")}</a>
            <a href="./licences/libraries.txt">{t("credits.libraryLicences")}</a>
          </p>
        </section>
      </div>
    </Page>
  );
}
