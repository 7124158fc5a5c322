// Illustrations as data: the marks from which the islands and the rivals are drawn, and the component that renders them.

import { Fragment, memo, type ReactNode, useId } from "react";

/** A colour, or the colours of a gradient from top to bottom. */
export type Paint = string | readonly string[];

type Mark =
  | { readonly kind: "fill"; readonly path: string; readonly paint: Paint; readonly outline?: string }
  | { readonly kind: "line"; readonly path: string; readonly colour: string; readonly width: number }
  | { readonly kind: "glow"; readonly box: readonly [number, number, number, number]; readonly colour: string }
  | { readonly kind: "group"; readonly transform: string; readonly drawing: Drawing };

/** Marks, from the back to the front. Lists may be nested. */
export type Drawing = Mark | readonly Drawing[];

export const INK = "#2a1a3e";
export const OUTLINE_WIDTH = 3.6;

export const fill = (path: string, paint: Paint): Drawing => ({ kind: "fill", path, paint });
export const outlined = (path: string, paint: Paint): Drawing => ({ kind: "fill", path, paint, outline: INK });
export const line = (path: string, colour: string, width: number): Drawing => ({ kind: "line", path, colour, width });
export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** A soft light, which fades from `colour` in its middle to nothing at its edge. */
export function glow(x: number, y: number, across: number, colour: string, down = across): Drawing {
  return { kind: "glow", box: [x, y, across, down], colour };
}

/** Moves a drawing. A negative scale also turns it to face the other way. */
export function place(x: number, y: number, scale: number, drawing: Drawing, degrees = 0): Drawing {
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${scale} ${Math.abs(scale)})`;
  return { kind: "group", transform, drawing };
}

/** A drawing and its mirror image about x = 0. */
export const mirrored = (...drawing: Drawing[]): Drawing => [drawing, place(0, 0, -1, drawing)];

function render(drawing: Drawing, id: string): ReactNode {
  if (!("kind" in drawing))
    return drawing.map((one, index) => <Fragment key={index}>{render(one, `${id}-${index}`)}</Fragment>);
  if (drawing.kind === "group") return <g transform={drawing.transform}>{render(drawing.drawing, id)}</g>;
  if (drawing.kind === "line")
    return <path d={drawing.path} fill="none" stroke={drawing.colour} strokeWidth={drawing.width} />;
  if (drawing.kind === "glow") {
    const [cx, cy, rx, ry] = drawing.box;
    return (
      <>
        <radialGradient id={id}>
          {[1, 0.42, 0.12, 0].map((opacity, step) => (
            <stop key={step} offset={step / 3} stopColor={drawing.colour} stopOpacity={opacity} />
          ))}
        </radialGradient>
        <ellipse {...{ cx, cy, rx, ry }} fill={`url(#${id})`} />
      </>
    );
  }
  const { path, paint, outline } = drawing;
  if (typeof paint === "string") return <path d={path} fill={paint} stroke={outline} />;
  return (
    <>
      <linearGradient id={id} x2={0} y2={1}>
        {paint.map((colour, step) => (
          <stop key={step} offset={step / (paint.length - 1)} stopColor={colour} />
        ))}
      </linearGradient>
      <path d={path} fill={`url(#${id})`} stroke={outline} />
    </>
  );
}

interface IllustrationProps {
  readonly drawing: Drawing;
  readonly viewBox: string;
  readonly className?: string;
}

/** A drawing as an SVG, which screen readers skip. It renders again only for another drawing. */
export const Illustration = memo(function Illustration({ drawing, ...svg }: IllustrationProps): ReactNode {
  const id = useId();
  return (
    <svg {...svg} strokeWidth={OUTLINE_WIDTH} strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      {render(drawing, id)}
    </svg>
  );
});
