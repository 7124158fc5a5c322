// The "Give up" button of a match's menu, with its confirmation.

import whiteFlag from "game-icon:flying-flag";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../kernel/game.ts";
import { Button } from "../../ui/button.tsx";
import { focusOnMount } from "../../ui/focus-on-mount.ts";
import { useText } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";

interface ResignProps {
  readonly client: Pick<MatchClient, "mySeats" | "names">;
  /** The people at this screen win or lose together. */
  readonly cooperative?: boolean;
  /** What follows: the match ends, the others play on, or a bot stands in. */
  readonly consequence: "ends" | "playsOn" | "standsIn";
  readonly onResign: (seat: Seat) => void;
}

/** Where rivals share the screen, the confirmation asks which of them gives up. */
export function Resign({ client: { mySeats, names }, cooperative, consequence, onResign }: ResignProps): ReactNode {
  const t = useText();
  const [asked, setAsked] = useState<boolean>();
  const cancelled = asked === false;
  const [first] = mySeats;
  if (first === undefined) return null;
  if (!asked) {
    return (
      <Button autoFocus={cancelled} icon={whiteFlag} onClick={() => setAsked(true)}>
        {t("match.resign")}
      </Button>
    );
  }
  const rivals = !cooperative && mySeats.length > 1;
  return (
    <>
      {/* The question takes the focus from the button that it replaces, so that Enter alone gives nothing up. */}
      <p ref={focusOnMount} tabIndex={-1}>
        <b>{rivals ? t("match.resignWho") : t("match.resignAsk")}</b> {t(`match.resignAbout.${consequence}`)}
      </p>
      {(rivals ? mySeats : [first]).map((seat) => (
        <Button key={seat} primary icon={whiteFlag} onClick={() => onResign(seat)}>
          {rivals ? t("match.resignNamed", { name: names[seat] }) : t("match.resignSure")}
        </Button>
      ))}
      <Button onClick={() => setAsked(false)}>{t("ui.cancel")}</Button>
    </>
  );
}
