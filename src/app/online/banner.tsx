import "./online.css";
import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";

interface BannerProps {
  readonly icon: string;
  readonly text: ReactNode;
  /** Buttons. */
  readonly children?: ReactNode;
}

/** A line of news above the board. */
export function Banner({ icon, text, children }: BannerProps): ReactNode {
  return (
    <div className="match-banner online-banner">
      <Icon path={icon} />
      <p role="status">{text}</p>
      {children && <div className="row">{children}</div>}
    </div>
  );
}
