// Chooses the side of its target on which a tip hides the least that the player needs.

import { arrow, type ComputePositionReturn, computePosition, offset, shift } from "@floating-ui/dom";

/** Each side and its gap in pixels, in order of preference. The last leaves room for the prompt above a board. */
const PLACES = [
  ["top", 12],
  ["bottom", 12],
  ["right", 12],
  ["left", 12],
  ["top", 62],
] as const;
const WINDOW_MARGIN_PX = 6;
/** The arrow keeps clear of the bubble's rounded corners. */
const ARROW_MARGIN_PX = 16;
/** How much it matters to hide a pixel of the target, and of other things. */
const TARGET_WEIGHT = 6;
const WEIGHTS = { ".world :is(.button, input)": 5, ".stage .board": 2, ".stage :is(.prompt h2, [role=timer])": 4 };

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

export async function placeTip(
  target: Element,
  bubble: HTMLElement,
  arrowElement: Element,
): Promise<ComputePositionReturn> {
  const keepInView = [
    shift({ crossAxis: true, padding: WINDOW_MARGIN_PX }),
    arrow({ element: arrowElement, padding: ARROW_MARGIN_PX }),
  ];
  const positions = await Promise.all(
    PLACES.map(([placement, gap]) =>
      computePosition(target, bubble, { strategy: "fixed", placement, middleware: [offset(gap), ...keepInView] }),
    ),
  );
  const others = Object.entries(WEIGHTS).flatMap(([selector, weight]) =>
    [...document.querySelectorAll(selector)].map((element) => ({ element, weight })),
  );
  const obstacles = [{ element: target, weight: TARGET_WEIGHT }, ...others]
    .filter(({ element }) => !bubble.contains(element))
    .map(({ element, weight }) => ({ box: element.getBoundingClientRect(), weight }));
  const costOf = ({ x, y }: ComputePositionReturn): number => {
    const covered = new DOMRect(x, y, bubble.offsetWidth, bubble.offsetHeight);
    return obstacles.reduce((cost, { box, weight }) => cost + weight * overlap(covered, box), 0);
  };
  return positions.reduce((best, position) => (costOf(position) < costOf(best) ? position : best));
}
