/** `Object.entries` for an object literal, whose keys are all known: it keeps their type instead of `string`. */
export function typedEntries<Table extends object>(
  table: Table,
): [keyof Table & string, Required<Table>[keyof Table]][] {
  return Object.entries(table) as [keyof Table & string, Required<Table>[keyof Table]][];
}
