// The page layout round a match, a replay or a review. It adds the game's world, and the dialogs for the rules and the keyboard shortcuts.

import "./match.css";
import openBook from "game-icon:open-book";
import { type ComponentProps, type ReactNode, useState } from "react";
import type { TextKey } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useText } from "../../ui/locale.ts";
import type { Screens } from "../../ui/screens.ts";
import { useHotkeys } from "../../ui/use-hotkeys.ts";
import type { MatchSettings } from "../../ui/world/world.ts";
import { WorldFrame } from "../../ui/world/world-frame.tsx";
import { Help, KeyList } from "../help/help.tsx";
import { Page } from "../shell/page.tsx";
import { MusicButton } from "./music-button.tsx";

interface MatchPageProps extends Omit<ComponentProps<typeof Page>, "title"> {
  readonly title?: string;
  readonly screens: Screens;
  readonly match: MatchSettings;
  /** The text key of the shortcuts that `?` lists, when they are not the game's. */
  readonly keys?: TextKey;
  /** Play is under way, so the game's music plays. */
  readonly playing?: boolean;
}

/** `onMenu` is called whenever a dialog opens over the match, so that the match can pause. */
export function MatchPage({ screens, match, keys, playing, actions, children, ...page }: MatchPageProps): ReactNode {
  const t = useText();
  const [open, setOpen] = useState<"rules" | "keys">();
  const show = (dialog: typeof open): void => {
    page.onMenu?.();
    setOpen(dialog);
  };
  const close = (): void => setOpen(undefined);
  useHotkeys({ "?": () => show("keys") });
  const rules = <Button icon={openBook} label={t("nav.rules")} onClick={() => show("rules")} />;
  return (
    <WorldFrame world={screens.world} match={match} playing={playing}>
      <Page
        {...page}
        title={page.title ?? t("name")}
        actions={
          <>
            {actions}
            {rules}
            {page.fixed && <MusicButton />}
          </>
        }
      >
        {children}
        {open === "rules" && (
          <Dialog wide title={t("nav.rules")} onClose={close}>
            <Help screens={screens} />
          </Dialog>
        )}
        {open === "keys" && (
          <Dialog title={t("help.keys")} onClose={close}>
            <KeyList name={keys} />
          </Dialog>
        )}
      </Page>
    </WorldFrame>
  );
}
