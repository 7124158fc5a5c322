// A card of a game's page: a picture, a name and a line, all in one link.

import type { ReactNode } from "react";
import { Link } from "wouter";
import { uncheckedKey } from "../../kernel/translate.ts";
import { useText } from "../../ui/locale.ts";

interface ModeCardProps {
  readonly href: string;
  /** The key under which are the texts `name` and `about`. */
  readonly textKey: string;
  /** Replaces the text `about`. */
  readonly about?: string;
  /** The picture, 400 by 200. */
  readonly children: ReactNode;
}

export function ModeCard({ href, textKey, about, children }: ModeCardProps): ReactNode {
  const t = useText();
  return (
    <li>
      <Link href={href} className="card mode-card">
        <div className="game-picture">{children}</div>
        <b className="wraps">{t(uncheckedKey(`${textKey}.name`))}</b>{" "}
        <small className="soft wraps">{about ?? t(uncheckedKey(`${textKey}.about`))}</small>
      </Link>
    </li>
  );
}
