import { listOwnFiles, type OwnFile } from "./own-files.ts";
import { queryClient, useQuery } from "./query.ts";

/** The player's stored files of one kind, such as `words/list`. The list is empty until it has been read. */
export function useOwnFiles(kind: string): readonly OwnFile[] {
  return useQuery({ queryKey: ["own-files", kind], queryFn: () => listOwnFiles(kind) }).data ?? [];
}

/** Reads the list again, after a file of this kind was added or deleted. */
export function refreshOwnFiles(kind: string): void {
  void queryClient.invalidateQueries({ queryKey: ["own-files", kind] });
}
