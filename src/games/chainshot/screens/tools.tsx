// The buttons of a Chain Shot match: undo, redo, the hint, and the history where it has no room of its own.

import backwards from "game-icon:anticlockwise-rotation";
import forwards from "game-icon:clockwise-rotation";
import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { HintButton } from "../../../ui/hint-button.tsx";
import { HistoryButton } from "../../../ui/history.tsx";
import { useText } from "../../../ui/locale.ts";
import { historyOf } from "../../../ui/match-client.ts";
import { allowRepeat } from "../../../ui/press-guard.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import { UnrankButton } from "../../../ui/unrank-button.tsx";
import type { ChainShot } from "../rules/index.ts";
import type { Spot } from "../rules/position.ts";
import { useRedo } from "./use-redo.ts";

interface ToolsProps extends MatchProps<ChainShot> {
  readonly hintShown: boolean;
  readonly onHint: (shown: boolean) => void;
  readonly onPlay: (spot: Spot) => void;
}

export function Tools({ client, hintShown, onHint, onPlay }: ToolsProps): ReactNode {
  const t = useText();
  const redo = useRedo(client.view.moves);
  return (
    <div className="chainshot-tools">
      {client.mySeats.length > 0 && (
        <>
          <UnrankButton
            unranks={client.ranked}
            confirmLabel={t("action.undoMove")}
            icon={backwards}
            hotkey="U"
            label={t("action.undo")}
            title={t("action.undoAbout")}
            disabled={!client.canUndo}
            onClick={client.undo}
          >
            {t("action.undo")}
          </UnrankButton>
          <Button
            icon={forwards}
            hotkey="R"
            label={t("action.redo")}
            disabled={!redo || client.acting === undefined}
            onClick={() => {
              if (redo) onPlay(redo);
              allowRepeat();
            }}
          >
            {t("action.redo")}
          </Button>
          <HintButton client={client} shown={hintShown} onChange={onHint} />
        </>
      )}
      <HistoryButton lines={historyOf(client)} names={client.names} />
    </div>
  );
}
