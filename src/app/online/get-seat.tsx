// The way back to one's own seat, for someone who has opened their match on a device that the server does not know.

import eye from "game-icon:semi-closed-eye";
import { type ReactNode, useState } from "react";
import type { Seating } from "../../protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { UI_ICONS } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { AdoptForm } from "../profile/adopt-form.tsx";
import { Banner } from "./banner.tsx";

/** `children` is the button's text. */
export function GetSeatButton({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{children}</Button>
      {open && (
        <Dialog title={t("online.getSeat")} onClose={() => setOpen(false)}>
          <AdoptForm />
        </Dialog>
      )}
    </>
  );
}

export function SpectatorBanner({ seating }: { readonly seating: Seating }): ReactNode {
  const t = useText();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || !seating.chairs.some(({ name }) => name)) return null;
  return (
    <Banner icon={eye} text={t("online.watching")}>
      <GetSeatButton>{t("online.getSeat")}</GetSeatButton>
      <Button icon={UI_ICONS.close} label={t("online.onlyWatching")} onClick={() => setDismissed(true)} />
    </Banner>
  );
}
