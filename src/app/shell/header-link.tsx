import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "../../ui/icon.tsx";

/** A link for a page's header. On a small screen it keeps only its icon. */
export function HeaderLink({ href, icon, text }: Readonly<Record<"href" | "icon" | "text", string>>): ReactNode {
  return (
    <Link href={href} className="button compact" aria-label={text} title={text}>
      <Icon path={icon} />
      <span>{text}</span>
    </Link>
  );
}
