// A card of a game's page: a picture, a name and a line, all in one link.

import type { ReactNode } from "react";
import { Link } from "wouter";
import { uncheckedKey } from "../../kernel/translate.ts";
import { useText } from "../../ui/locale.ts";

interface ModeCardProps {
  /** The card is greyed out without an address. */
  readonly href: string | undefined;
  /** The key under which are the texts `name` and `about`. */
  readonly textKey: string;
  /** Replaces the text `about`. */
  readonly about?: string;
  /** The picture, 400 by 200. */
  readonly children: ReactNode;
}

export function ModeCard({ href, textKey, about, children }: ModeCardProps): ReactNode {
  const t = useText();
  const content = (
    <>
      <div className="game-picture">{children}</div>
      <b className="wraps">{t(uncheckedKey(`${textKey}.name`))}</b>{" "}
      <small className="soft wraps">{about ?? t(uncheckedKey(`${textKey}.about`))}</small>
    </>
  );
  return (
    <li>
      {href ? (
        <Link href={href} className="card mode-card">
          {content}
        </Link>
      ) : (
        <div className="card mode-card">{content}</div>
      )}
    </li>
  );
}
