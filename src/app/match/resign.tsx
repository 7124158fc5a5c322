import whiteFlag from "game-icon:flying-flag";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/wording.ts";

/** Asks once more before it gives the match up. */
export function Resign({ onResign }: { readonly onResign: () => void }): ReactNode {
  const t = useText();
  const [asked, setAsked] = useState(false);
  return (
    <Button icon={whiteFlag} primary={asked} onClick={asked ? onResign : () => setAsked(true)}>
      {asked ? t("match.resignSure") : t("match.resign")}
    </Button>
  );
}
