// The button that ends a turn of Hidden Words before its time is up.

import flag from "game-icon:checkered-flag";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { useText } from "../../../ui/locale.ts";
import { useDelayedFlag } from "../../../ui/use-delayed-flag.ts";

const CONFIRM_MS = 4000;

/** On a touch screen, or if it ends all the play of a race, the button asks for a second tap, since a turn cannot be resumed. */
export function EndTurnButton({
  endsRace,
  onEnd,
}: {
  readonly endsRace: boolean;
  readonly onEnd: () => void;
}): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);
  if (useDelayedFlag(asking, CONFIRM_MS)) setAsking(false);
  const press = (): void =>
    asking || (!endsRace && matchMedia("(pointer: fine)").matches) ? onEnd() : setAsking(true);
  const label = t(asking ? "play.endSure" : endsRace ? "play.endRace" : "play.end");
  return (
    <Button className="words-end-turn" primary={asking} icon={flag} label={label} onClick={press}>
      {label}
    </Button>
  );
}
