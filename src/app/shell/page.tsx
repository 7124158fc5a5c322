// The layout of every page: a header with the home link, the title and the settings button, and the content below.

import "./page.css";
import cog from "game-icon:cog";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useText } from "../../ui/locale.ts";
import { useStore } from "../../ui/store.ts";
import { ADDRESS } from "./addresses.ts";
import { awaitingMatches } from "./awaiting-matches.ts";
import { Settings } from "./settings.tsx";

export const PRODUCT_NAME = "Quadrille";

interface PageProps {
  readonly title: string;
  /** A line under the title. It is left out where the header has no room for it. */
  readonly subtitle?: ReactNode;
  /** The page fills the window and never scrolls. */
  readonly fixed?: boolean;
  /** Buttons for the header, before the settings. */
  readonly actions?: ReactNode;
  /** Extra content for the settings dialog. */
  readonly menu?: (close: () => void) => ReactNode;
  /** Called when the settings dialog opens. */
  readonly onMenu?: () => void;
  readonly children: ReactNode;
}

/** Also sets the document's title. */
export function Page({ title, subtitle, fixed, actions, menu, onMenu, children }: PageProps): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const close = (): void => setOpen(false);
  const count = useStore(awaitingMatches).length;
  useEffect(() => {
    const parts = [count > 0 && `(${count}) ${t("home.yourTurn")}`, title !== PRODUCT_NAME && title, PRODUCT_NAME];
    document.title = parts.filter(Boolean).join(" · ");
  }, [title, count, t]);
  useEffect(() => {
    // The link that led here is gone, so a screen reader and the Tab key start from the title.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className={clsx("page", fixed && "fixed")}>
      <header className="page-header">
        <Link href={ADDRESS.home} className="page-logo" title={t("nav.home")}>
          <img src="./logo.svg" alt={t("nav.home")} width={32} height={32} />
        </Link>
        <div className="page-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {actions}
        <Button
          icon={cog}
          label={t("settings.title")}
          onClick={() => {
            onMenu?.();
            setOpen(true);
          }}
        />
      </header>
      <main className="page-main">{children}</main>
      {open && (
        <Dialog title={t("settings.title")} onClose={close}>
          <Settings />
          {menu?.(close)}
        </Dialog>
      )}
    </div>
  );
}
