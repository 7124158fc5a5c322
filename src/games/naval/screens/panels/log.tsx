// The history of a battle: as a list, where there is room for one, and behind a button.

import scroll from "game-icon:scroll-unfurled";
import { type ComponentProps, memo, type ReactNode, useState } from "react";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { History } from "../../../../ui/history.tsx";
import { useText } from "../../../../ui/locale.ts";

/** It is not drawn again each time that the player's aim moves. */
export const Log = memo(History);

/** A line that is tapped in the dialog stays highlighted on the grid once the dialog closes. */
export function LogButton({ lines, names, onPoint }: ComponentProps<typeof History>): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Button icon={scroll} label={t("ui.history")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("ui.history")} onClose={() => setOpen(false)}>
          <History lines={lines} names={names} onPoint={(line) => line && onPoint?.(line)} />
        </Dialog>
      )}
    </div>
  );
}
