// Connects the expert bot's memory of a player's past fleets to the screens: updates it, shows it, and clears it.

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

/** A setup section that says how many fleets the expert has learned, with a button to make it forget. */
export function Habits(): ReactNode {
  const t = useText();
  const count = fleetsLearned(useStore(preferences)[KEY]);
  // The section stays after the memory is cleared, so that its button keeps the focus.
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
