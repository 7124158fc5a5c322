import { type ReactNode, useState } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { Button } from "../../../ui/button.tsx";
import { FieldGroup } from "../../../ui/fields.tsx";
import { useText } from "../../../ui/locale.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import { memoryKey, preferences, setPreferences } from "../../../ui/preferences.ts";
import { useStore } from "../../../ui/store.ts";
import { fleetsLearned, learn } from "../bots/habits.ts";
import type { Naval } from "../rules/index.ts";

const KEY = memoryKey("naval");

export function learnFleet(memory: unknown, { options, view }: MatchClient<Naval>, person: Seat): unknown {
  const ships = view.sides[person]?.ships ?? [];
  return ships.length > 0 ? learn(memory, options, ships) : memory;
}

/** What the expert has learned of this player, and the way to make it forget. */
export function Habits(): ReactNode {
  const t = useText();
  const count = fleetsLearned(useStore(preferences)[KEY]);
  // The card stays once it is emptied, and its button with the focus.
  const [shown] = useState(count > 0);
  if (!shown) return null;
  return (
    <FieldGroup title={t("habits.title")}>
      <div className="spread">
        <p className="soft" role="status">
          {count > 0 ? t("habits.about", { count }) : t("habits.forgotten")}
        </p>
        <Button aria-disabled={count === 0} onClick={() => setPreferences({ [KEY]: undefined })}>
          {t("habits.forget")}
        </Button>
      </div>
    </FieldGroup>
  );
}
