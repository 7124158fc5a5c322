// Drops accidental repeats of a press: the second half of a double click or tap, or a held key. The first press may
// change what is under the finger, and its repeats would then act on something that the player has not seen.

/** A press this soon after the same one is its repeat. It is the usual limit of a double click. */
const REPEAT_MS = 500;
/** After this long, repeated presses on one button are taken to be deliberate. */
const LONGEST_BURST_MS = 1500;
/** How far apart, in pixels, a press and its repeat can land. */
const REPEAT_DISTANCE = { mouse: 8, touch: 32 };

const CONTROLS = 'button, a, label, input, select, textarea, canvas, [role="gridcell"]';

interface Press {
  readonly firstTime: number;
  /** When the press was made, or last had a repeat dropped. */
  time: number;
  /** The key, or the point of the window. */
  readonly where: string | { readonly x: number; readonly y: number; readonly reach: number };
  readonly control: Element | undefined;
  readonly label: string | null | undefined;
  /** The press made a move in a match. */
  played?: boolean;
  /** The move handed the turn to another seat, whose controls may look just the same. */
  passedTurn?: boolean;
}

let last: Press | undefined;
/** The pointer press that is under way was dropped, so the events that follow from it are dropped too. */
let dropping = false;

/** What a press there acts on now. A button that changes its text, to ask for a confirmation, is a new control. */
function targetOf(where: Press["where"]): Pick<Press, "control" | "label"> {
  const element = typeof where === "string" ? document.activeElement : document.elementFromPoint(where.x, where.y);
  const control = element?.closest(CONTROLS) ?? undefined;
  return { control, label: control instanceof HTMLButtonElement ? control.textContent : undefined };
}

function isSamePlace(a: Press["where"], b: Press["where"]): boolean {
  return typeof a === "string" || typeof b === "string" ? a === b : Math.hypot(a.x - b.x, a.y - b.y) <= b.reach;
}

/** Whether a repeat of `first`, at this place, would act on something that the player has not seen. */
function hitsUnseenTarget(first: Press, where: Press["where"], time: number, hotkey: boolean, held: boolean): boolean {
  const { control, label } = hotkey ? first : targetOf(first.where);
  const isNewScreen = control !== first.control;
  if (isNewScreen || label !== first.label || first.passedTurn) {
    // Each dropped press restarts the delay. On one button that has a limit, or the button would seem dead.
    first.time = time;
    return isNewScreen || held || time - first.firstTime < LONGEST_BURST_MS;
  }
  const target = targetOf(where).control;
  const isOtherCell = !hotkey && target?.role === "gridcell" && target !== control;
  return first.played === true && !isOtherCell;
}

/**
 * Records a press, and returns whether to drop it. A hotkey has no target, so its repeat is dropped only after a move.
 */
function shouldDrop(where: Press["where"], time: number, { held = false, hotkey = false } = {}): boolean {
  const first = last && isSamePlace(last.where, where) && (held || time - last.time < REPEAT_MS) ? last : undefined;
  if (first && hitsUnseenTarget(first, where, time, hotkey, held)) return true;
  last = { time, firstTime: time, where, ...targetOf(where) };
  return false;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  const reach = REPEAT_DISTANCE[event.pointerType === "mouse" ? "mouse" : "touch"];
  dropping = shouldDrop({ x: event.clientX, y: event.clientY, reach }, event.timeStamp);
  if (dropping) drop(event);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat: held } = event;
  dropping = false;
  // Arrows, Tab and typed text are never dropped, and they end a burst. Autofill sends events with no key at all.
  const isTyping = document.activeElement?.matches("input:read-write");
  if (key !== "Enter" && (key?.length !== 1 || isTyping)) {
    last = undefined;
    return;
  }
  const hotkey = key !== "Enter" && key !== " ";
  // The key may have been down since before the page loaded.
  const heldFromBefore = held && !hotkey && last?.where !== key;
  if (heldFromBefore || shouldDrop(key, event.timeStamp, { held, hotkey })) drop(event);
}

function onLaterEvent(event: Event): void {
  // A screen reader's click follows no pointer press.
  if (dropping && !(event.type === "click" && event instanceof UIEvent && event.detail === 0)) drop(event);
  if (event.type === "click") dropping = false;
}

/** Starts the guard, for the whole page. It must listen before anything else does. */
export function guardPresses(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("keydown", onKeyDown, true);
  // `cancel` is a press beside a dialog, which would close it.
  for (const type of ["mousedown", "pointerup", "click", "cancel"]) addEventListener(type, onLaterEvent, true);
}

/** Tells the guard that the press under way made a move. Its repeat is then dropped, even on the same control. */
export function notePlayedPress(): void {
  if (last) last.played = true;
}

/** Tells the guard that another seat is to move, perhaps because of the last press. */
export function noteNewTurn(): void {
  if (last?.played) last.passedTurn = true;
}

/** Lets the press under way be repeated at once, for a move that is meant to be made many times over, such as a redo. */
export function allowRepeat(): void {
  last = undefined;
}

/** Whether the last press was made with a pointer, in the upper half of the window. */
export function wasLastPressInUpperHalf(): boolean {
  return typeof last?.where === "object" && last.where.y < innerHeight / 2;
}
