// Shares a sheet's boards between its pages, and places each board's dice and ruled lines. Lengths are in millimetres.

/** The width of the printed area, which fits both A4 and Letter. */
export const WIDTH = 180;
const ROW_HEIGHT = 7.5;
const COLUMNS = 5;
const COLUMN_GAP = 5;
const LINE_LENGTH = (WIDTH + COLUMN_GAP) / COLUMNS - COLUMN_GAP;
const MAX_BOARDS_ON_PAGE = 3;

export interface BoardLayout {
  readonly traySide: number;
  readonly height: number;
  /** The ruled lines, as an SVG path. */
  readonly lines: string;
}

/** Returns the indexes of each page's boards, on as few pages as possible and as evenly as possible. */
export function paginate(count: number): number[][] {
  const pages = Math.ceil(count / MAX_BOARDS_ON_PAGE);
  const firstOn = (page: number): number => Math.ceil((page * count) / pages);
  return Array.from({ length: pages }, (_, page) =>
    Array.from({ length: firstOn(page + 1) - firstOn(page) }, (_, index) => firstOn(page) + index),
  );
}

function layout(trayRows: number, rows: number): BoardLayout {
  const traySide = trayRows * ROW_HEIGHT;
  const lines = Array.from({ length: rows * COLUMNS }, (_, index) => ({
    x: (index % COLUMNS) * (LINE_LENGTH + COLUMN_GAP),
    y: (Math.floor(index / COLUMNS) + 1) * ROW_HEIGHT,
  }))
    .filter(({ x, y }) => x > traySide || y > traySide + ROW_HEIGHT)
    .map(({ x, y }) => `M${x} ${y}h${LINE_LENGTH}`);
  return { traySide, height: rows * ROW_HEIGHT, lines: lines.join("") };
}

/** A page with fewer boards gives each one larger dice and more lines. */
export function boardLayout(boardsOnPage: number): BoardLayout {
  if (boardsOnPage === 1) return layout(14, 27);
  return boardsOnPage === 2 ? layout(9, 13) : layout(8, 8);
}
