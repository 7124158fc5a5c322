import magnifier from "game-icon:magnifying-glass";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { ADDRESS } from "../shell/addresses.ts";

/** The link to a match's review. `match` is the address of the match. */
export function ReviewLink({ match, compact }: { readonly match: string; readonly compact?: boolean }): ReactNode {
  const text = useText()("review.title");
  return (
    <Link href={ADDRESS.review(match)} className={clsx("button", compact && "compact")} aria-label={text}>
      <Icon path={magnifier} />
      <span>{text}</span>
    </Link>
  );
}
