// Prints lines, columns and JSON to standard output, without control characters.

/** The characters that would move the cursor, recolour the terminal or reorder a line. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Replaces control characters, so that a terminal shows the text as one plain line, whoever wrote it. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** Quotes a path where a shell would need it, for a command that the reader may copy. */
export function quoteArgument(path: string): string {
  if (/^[\p{L}\d_./:-]+$/u.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", String.raw`'\''`)}'`;
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

export function printJson(document: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(document).replace(UNPRINTABLE, escaped)}\n`);
}

/** Lines up rows of cells. A column that is empty throughout takes no room. */
export function tabulate(rows: readonly (readonly string[])[], alignsRight: (column: number) => boolean): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const pad = (cell: string, column: number): string =>
    alignsRight(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) =>
    row
      .map(pad)
      .filter((cell) => cell !== "")
      .join("  ")
      .trimEnd(),
  );
}
