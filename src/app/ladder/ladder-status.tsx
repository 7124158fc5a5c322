import type { ReactNode } from "react";
import { countStars } from "../../games/ladder.ts";
import type { Manifest } from "../../games/manifest.ts";
import { StarCount } from "../../ui/stars.tsx";
import { useProgress } from "./use-ladder.ts";

/** The stars earned on a game's ladder, out of all that it has. */
export default function LadderStatus({ game }: { readonly game: Manifest }): ReactNode {
  const progress = useProgress(game);
  return progress && <StarCount {...countStars(progress)} />;
}
