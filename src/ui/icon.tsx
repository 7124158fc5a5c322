// SVG icons, and the paths of the basic interface symbols (close, play, plus…).

import type { ReactNode } from "react";

const ICON_BOX = 512;

/** A decorative icon, hidden from screen readers. `path` comes from a `game-icon:` import or from `UI_ICONS`. */
export function Icon({ path }: { readonly path: string }): ReactNode {
  return (
    <svg className="icon" viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface GlyphProps {
  readonly path: string;
  readonly size: number;
  readonly fill: string;
  readonly x?: number;
  readonly y?: number;
}

/** An icon inside a larger drawing, centred on `x`, `y`. */
export function Glyph({ path, size, fill, x = 0, y = 0 }: GlyphProps): ReactNode {
  return (
    <path
      d={path}
      style={{ fill }}
      transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / ICON_BOX})`}
    />
  );
}

/** The basic interface symbols, drawn in the same box as the icons. */
export const UI_ICONS = {
  close: "M136 90 256 210 376 90l46 46-120 120 120 120-46 46-120-120-120 120-46-46 120-120L90 136z",
  minus: "M100 222h312v68H100z",
  plus: "M100 222h122V100h68v122h122v68H290v122h-68V290H100z",
  pause: "M120 80h100v352H120zm172 0h100v352H292z",
  play: "M140 70l290 186-290 186z",
  next: "M196 70l186 186-186 186-54-54 132-132-132-132z",
  previous: "M316 70 130 256l186 186 54-54-132-132 132-132z",
  download: "M222 60h68v180h90L256 370 132 240h90zM80 400h352v56H80z",
  upload: "M222 370h68V190h90L256 60 132 190h90zM80 400h352v56H80z",
  more: "M100 208a48 48 0 1 0 1 0zm156 0a48 48 0 1 0 1 0zm156 0a48 48 0 1 0 1 0z",
  grid: "M70 70h160v160H70zm212 0h160v160H282zM70 282h160v160H70zm212 0h160v160H282z",
  check: "M60 280l50-50 90 90L402 100l50 48-252 272z",
} as const;
