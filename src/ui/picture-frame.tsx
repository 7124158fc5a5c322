// The SVG frame in which a game draws its illustration for the home and setup pages.

import "./picture-frame.css";
import type { ReactNode } from "react";

interface PictureFrameProps {
  /** The background's colour in each theme. */
  readonly light: string;
  readonly dark: string;
  readonly children: ReactNode;
}

/**
 * The SVG of a game's picture, 400 by 200, with its background. The stylesheet chooses between the two colours, because
 * the build rewrites that choice for older browsers only in CSS files.
 */
export function PictureFrame({ light, dark, children }: PictureFrameProps): ReactNode {
  const colours = { "--light": light, "--dark": dark };
  return (
    <svg viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect className="picture-background" width={400} height={200} style={colours} />
      {children}
    </svg>
  );
}
