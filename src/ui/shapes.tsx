// Renders a drawing (`drawing.ts`) inside an SVG element.

import { Fragment, memo, type ReactNode, type SVGAttributes, useId } from "react";
import type { Drawing, Paint, Shape } from "./drawing.ts";

/** The opacity of a glow, at even steps from its middle to its edge. */
const GLOW_OPACITIES = [1, 0.42, 0.12, 0];

const isShape = (drawing: Drawing): drawing is Shape<Paint> => Array.isArray(drawing) && typeof drawing[0] === "string";

function renderShape([path, paint, lineWidth]: Shape<Paint>, id: string): ReactNode {
  if (typeof paint === "string")
    return lineWidth ? (
      <path d={path} fill="none" stroke={paint} strokeWidth={lineWidth} />
    ) : (
      <path d={path} fill={paint} />
    );
  return (
    <>
      <linearGradient id={id} x2={0} y2={1}>
        {paint.map((colour, step) => (
          <stop key={step} offset={step / (paint.length - 1)} stopColor={colour} />
        ))}
      </linearGradient>
      {renderShape([path, `url(#${id})`, lineWidth], id)}
    </>
  );
}

/** `id` is unique in the page, and names the drawing's gradients. */
function render(drawing: Drawing, id: string): ReactNode {
  if (isShape(drawing)) return renderShape(drawing, id);
  if ("transform" in drawing) return <g transform={drawing.transform}>{render(drawing.drawing, id)}</g>;
  if ("glow" in drawing) {
    return (
      <>
        <radialGradient id={id}>
          {GLOW_OPACITIES.map((opacity, step) => (
            <stop
              key={step}
              offset={step / (GLOW_OPACITIES.length - 1)}
              stopColor={drawing.glow}
              stopOpacity={opacity}
            />
          ))}
        </radialGradient>
        {renderShape([drawing.path, `url(#${id})`], id)}
      </>
    );
  }
  return drawing.map((part, index) => <Fragment key={index}>{render(part, `${id}-${index}`)}</Fragment>);
}

interface ShapesProps extends Pick<SVGAttributes<SVGGElement>, "fillRule"> {
  readonly shapes: Drawing;
}

export const Shapes = memo(function Shapes({ shapes, fillRule }: ShapesProps): ReactNode {
  const id = useId();
  return (
    <g fillRule={fillRule} strokeLinecap="round" strokeLinejoin="round">
      {render(shapes, id)}
    </g>
  );
});
