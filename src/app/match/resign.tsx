import whiteFlag from "game-icon:flying-flag";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../kernel/game.ts";
import { Button } from "../../ui/button.tsx";
import type { Table } from "../../ui/table.ts";
import { useText } from "../../ui/wording.ts";

interface ResignProps {
  readonly table: Pick<Table, "mySeats" | "names">;
  /** The people at this screen win or lose together. */
  readonly cooperative?: boolean;
  readonly onResign: (seat: Seat) => void;
}

/** Asks once more before it gives the match up. Where rivals share the screen, it asks which of them does. */
export function Resign({ table: { mySeats, names }, cooperative, onResign }: ResignProps): ReactNode {
  const t = useText();
  const [asked, setAsked] = useState(false);
  const [first] = mySeats;
  if (first === undefined) return null;
  if (!asked || cooperative || mySeats.length === 1) {
    return (
      <Button icon={whiteFlag} primary={asked} onClick={asked ? () => onResign(first) : () => setAsked(true)}>
        {asked ? t("match.resignSure") : t("match.resign")}
      </Button>
    );
  }
  return (
    <>
      {/* The question takes the focus from the button that it replaces, so that Enter alone blames nobody. */}
      <h3 ref={focusOnMount} className="caption" tabIndex={-1}>
        {t("match.resignWho")}
      </h3>
      {mySeats.map((seat) => (
        <Button key={seat} icon={whiteFlag} onClick={() => onResign(seat)}>
          {t("match.resignNamed", { name: names[seat] })}
        </Button>
      ))}
    </>
  );
}

function focusOnMount(element: HTMLElement | null): void {
  element?.focus();
}
