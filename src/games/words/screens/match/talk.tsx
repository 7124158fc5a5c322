// The place where a bot of Hidden Words speaks.

import type { ReactNode } from "react";
import { SpeechBubble } from "../../../../ui/characters/speech-bubble.tsx";
import type { Remark } from "../../../../ui/characters/use-remark.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import type { Words } from "../../rules/index.ts";
import { Portrait } from "../art/portrait.tsx";

export function Talk({ client, remark }: MatchProps<Words> & { readonly remark: Remark }): ReactNode {
  return (
    <div className="words-talk">
      <Portrait players={client.players} seat={remark.seat} mood={remark.mood} />
      <span className="visually-hidden">{client.names[remark.seat]}</span>
      <SpeechBubble text={remark.text} />
    </div>
  );
}
