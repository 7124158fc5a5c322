// The "Save to a file" button, which downloads a match's record.

import type { ReactNode } from "react";
import type { Match } from "../../../kernel/match.ts";
import { Button } from "../../../ui/button.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { downloadRecord } from "./download.ts";

export function SaveButton({ match, compact }: { readonly match: Match; readonly compact?: boolean }): ReactNode {
  const text = useText()("files.save");
  return (
    <Button
      className={compact ? "compact" : undefined}
      icon={UI_ICONS.download}
      label={text}
      onClick={() => downloadRecord(match.record)}
    >
      {text}
    </Button>
  );
}
