// The layout check. It runs inside the page, in any browser, so it is one function that uses nothing from outside.

/**
 * Returns a line for each layout fault on screen: text that is cut, spills out of its box or overlaps something, a control
 * that is too small or out of reach, a list cut to a sliver, a tiny board, or a dialog that shows nothing.
 */
export function findFaults(): string[] {
  const SLACK = 1.5;
  const CONTROLS = "button, a[href], input:not([type=file]), select, textarea, summary";
  const faults = new Set<string>();
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("root");

  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const ancestry = (element) => (element === root ? [element] : [element, ...ancestry(element.parentElement)]);
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    `<${element.localName}${[...element.classList].map((name) => `.${name}`).join("")}> “${(element.getAttribute("aria-label") || element.textContent).trim().slice(0, 30)}”`;
  const report = (element, fault) => faults.add(`${nameOf(element)} ${fault}`);
  const isShown = (element) =>
    element.getClientRects().length > 0 &&
    styleOf(element).visibility === "visible" &&
    !element.closest("[inert], svg, option, details:not([open]) > :not(summary)") &&
    ancestry(element).every((one) => styleOf(one).opacity !== "0" && styleOf(one).clipPath !== "inset(50%)");
  const intersection = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, top, right, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const AXES = [
    { overflow: "overflowX", from: "left", to: "right" },
    { overflow: "overflowY", from: "top", to: "bottom" },
  ];
  const sticksOut = (rect, box, { from, to }) => rect[from] < box[from] - SLACK || rect[to] > box[to] + SLACK;
  const windowBox = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };

  /** Reports a rectangle that no scrolling can bring into view, and returns the part of it that shows now. */
  function checkClipping(element, rect, containers) {
    let [reachable, showing] = [rect, rect];
    const fixedAt = containers.findIndex((one) => styleOf(one).position === "fixed");
    for (const container of fixedAt < 0 ? containers : containers.slice(0, fixedAt + 1)) {
      const style = styleOf(container);
      if (style.overflow === "visible" || style.display === "inline") continue;
      const box = boxOf(container);
      for (const axis of AXES) {
        if (/auto|scroll/.test(style[axis.overflow]))
          reachable = { ...reachable, [axis.from]: box[axis.from], [axis.to]: box[axis.to] };
        else if (style[axis.overflow] !== "visible" && sticksOut(reachable, box, axis))
          report(element, `is cut off by ${nameOf(container).split(" ")[0]}`);
      }
      if (/auto|scroll/.test(style.overflowY) && box.height + SLACK < Math.min(container.scrollHeight, 44))
        report(container, `is a sliver, ${Math.round(box.height)} px high`);
      showing = intersection(showing, box);
    }
    const pageScrolls = fixedAt < 0 && root.localName !== "dialog";
    if (AXES.slice(0, pageScrolls ? 1 : 2).some((axis) => sticksOut(reachable, windowBox, axis)))
      report(element, "is outside the window");
    return showing;
  }

  /** Texts, controls and bubbles, each with the part of the screen that it takes. */
  const items = [];
  /** What floats over the page, such as a tip or a sticky bar, is compared only with itself. */
  const layerOf = (element) => ancestry(element).find((one) => /fixed|sticky/.test(styleOf(one).position));
  const addItem = (element, rect, isText = false) =>
    hasArea(rect) && items.push({ element, rect, isText, layer: layerOf(element) });

  function checkText(node) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element) || element.closest("textarea")) return;
    const range = document.createRange();
    range.selectNodeContents(node);
    // A line's box is higher than its letters.
    const halfHeight = 0.36 * Number.parseFloat(styleOf(element).fontSize);
    const frame = element.closest(".button, .card, .pill, .choices label");
    const floats = ancestry(element).find((one) => styleOf(one).position === "absolute");
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const rect = { left, right, top: (top + bottom) / 2 - halfHeight, bottom: (top + bottom) / 2 + halfHeight };
      if (!hasArea(rect)) continue;
      const showing = checkClipping(element, rect, ancestry(element));
      addItem(element, showing, true);
      const isBadge = floats && floats !== frame && frame?.contains(floats);
      if (frame && !isBadge && hasArea(showing) && AXES.some((axis) => sticksOut(showing, boxOf(frame), axis)))
        report(element, "spills out of its box");
    }
    if (
      floats &&
      styleOf(floats).backgroundColor !== "rgba(0, 0, 0, 0)" &&
      !items.some((item) => item.element === floats && !item.isText)
    )
      addItem(floats, checkClipping(floats, boxOf(floats), ancestry(floats).slice(1)));
  }

  const ruler = document.createElement("canvas").getContext("2d");
  function checkControl(element) {
    const [box, style] = [boxOf(element), styleOf(element)];
    if (style.display === "inline") return;
    const smallest = element.matches(".button") ? 44 : 24;
    const isTextField = element.matches("input:not([type]), input[type=text], input[type=search]");
    if (box.height < smallest - SLACK || box.width < (isTextField ? 96 : smallest) - SLACK)
      report(element, `is too small: ${Math.round(box.width)}×${Math.round(box.height)}`);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const ownText = element.selectedOptions?.[0]?.text ?? (isTextField && !element.value ? element.placeholder : "");
    if (ownText && ruler.measureText(ownText).width > box.width - 24) report(element, `cuts its text “${ownText}”`);
    addItem(element, checkClipping(element, box, ancestry(element).slice(1)));
  }

  function checkOverlaps() {
    for (const [index, a] of items.entries())
      for (const b of items.slice(index + 1)) {
        const isNested = (outer, inner) =>
          !outer.isText && (outer.element.closest("label") ?? outer.element).contains(inner.element);
        if (a.layer !== b.layer || a.element === b.element || isNested(a, b) || isNested(b, a)) continue;
        if (hasArea(intersection(a.rect, b.rect))) report(a.element, `overlaps ${nameOf(b.element)}`);
      }
  }

  /** A press on a control must land on it, once it has been scrolled to. A tip does not count, since a press closes it. */
  function checkReach(element) {
    const isHit = () => {
      const { x, y, width, height } = boxOf(element);
      const top = document
        .elementsFromPoint(x + width / 2, y + height / 2)
        .find((one) => !one.closest(".tip-bubble") || element.closest(".tip-bubble"));
      return top && (element.closest("label") ?? element).contains(top);
    };
    const hitOnceScrolled = (block) => {
      element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
      return isHit();
    };
    if (styleOf(element).display !== "inline" && !isHit() && !["center", "start"].some(hitOnceScrolled))
      report(element, "is out of reach");
  }

  function checkBoards() {
    // SameGame's lesson shows half of its canvas on purpose, so its board is the box round that half.
    const BOARDS = ".stage :is(.board, canvas:not(.panels-lesson *), .panels-lesson-playfield)";
    const boards = [...root.querySelectorAll(BOARDS)].filter(isShown);
    for (const board of boards) checkClipping(board, boxOf(board), ancestry(board).slice(1));
    const largest = Math.max(...boards.map((board) => Math.max(boxOf(board).width, boxOf(board).height)));
    if (boards.length > 0 && largest < 0.45 * Math.min(innerWidth, innerHeight))
      faults.add(`The board is only ${Math.round(largest)} px across`);
  }

  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Number.POSITIVE_INFINITY) animation.finish();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) checkText(texts.currentNode);
  const controls = [...root.querySelectorAll(CONTROLS)].filter(isShown);
  controls.forEach(checkControl);
  checkOverlaps();
  checkBoards();
  const body = root.localName === "dialog" ? root.querySelector(".dialog-body") : root.querySelector("main");
  if (!items.some(({ element, rect }) => body?.contains(element) && hasArea(intersection(rect, windowBox))))
    report(root, "shows nothing");
  const scrolled = [document.scrollingElement, ...root.querySelectorAll("*")].map((one) => [
    one,
    one.scrollLeft,
    one.scrollTop,
  ]);
  controls.forEach(checkReach);
  for (const [element, left, top] of scrolled)
    if (element.scrollTop !== top || element.scrollLeft !== left) element.scrollTo(left, top);
  return [...faults];
}
