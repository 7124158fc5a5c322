import "./game-picture.css";
import { type ReactNode, Suspense } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { useLazyModule } from "./lazy-module.ts";

function Loaded({ game }: { readonly game: Manifest }): ReactNode {
  const Picture = useLazyModule(game.picture);
  return <Picture />;
}

/** Shows a game's illustration once it has loaded. The illustration is one SVG, 400 by 200, which may be cropped. */
export function GamePicture({ game }: { readonly game: Manifest }): ReactNode {
  return (
    <div className="game-picture">
      <Suspense>
        <Loaded game={game} />
      </Suspense>
    </div>
  );
}
