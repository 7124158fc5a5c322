import type { ReactNode } from "react";
import { MAX_STARS } from "../../games/ladder.ts";
import type { Manifest } from "../../games/manifest.ts";
import { StarCount } from "../../ui/stars.tsx";
import { useProgress } from "./use-ladder.ts";

/** The stars earned on a game's ladder, out of all that it has. */
export default function LadderStatus({ game }: { readonly game: Manifest }): ReactNode {
  const stars = useProgress(game)?.stars;
  return stars && <StarCount earned={stars.reduce((sum, count) => sum + count)} total={MAX_STARS * stars.length} />;
}
