import type { ReactNode } from "react";
import { useText } from "../../ui/locale.ts";
import { itemsOf, usePlayerQuery } from "../online/use-player-query.ts";
import { useAllTexts } from "../shell/language.ts";
import { RivalList } from "./rival-list.tsx";

const MAX_SHOWN = 3;

/** The home page's short list of the people played last. */
export default function RecentRivals(): ReactNode {
  const t = useText();
  const rivals = itemsOf(usePlayerQuery("POST /api/me/rivals"));
  useAllTexts();
  return (
    rivals.length > 0 && (
      <section>
        <h3 className="caption">{t("profile.playAgain")}</h3>
        <RivalList rivals={rivals.slice(0, MAX_SHOWN)} />
      </section>
    )
  );
}
