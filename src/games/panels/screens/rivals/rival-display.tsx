// The rival who stands beside the playfields, reacts to the play, and now and then says something.

import "./rival-display.css";
import { memo, type ReactNode, useState } from "react";
import { uncheckedKey } from "../../../../kernel/translate.ts";
import { SpeechBubble } from "../../../../ui/characters/speech-bubble.tsx";
import { useLocale } from "../../../../ui/locale.ts";
import { FRAMES_PER_SECOND } from "../../rules/engine/levels.ts";
import type { Rival } from "../../rules/rivals.ts";
import { Figure, type RivalMood } from "./figure.tsx";
import type { Reaction } from "./reaction.ts";

const REMARK_FRAMES = 3.5 * FRAMES_PER_SECOND;
/** The least time from the start of one remark to the start of the next. */
const REMARK_EVERY = 9 * FRAMES_PER_SECOND;

/** Returns what is being said at a frame of the round. It keeps the match's time, so a pause holds a remark. */
export function useRivalRemark(rival: Rival, { topic }: Reaction, frame: number): string | undefined {
  const { list } = useLocale();
  const [said, setSaid] = useState<{ topic: Reaction["topic"]; frame: number; turn: number }>();
  const age = said && frame >= said.frame ? frame - said.frame : Number.POSITIVE_INFINITY;
  if (topic && age >= REMARK_EVERY) setSaid({ topic, frame, turn: said ? said.turn + 1 : 0 });
  if (!said || age >= REMARK_FRAMES) return undefined;
  const isWatching = said.topic === "welcome" || said.topic === "cheer" || said.topic === "warn";
  const lines = list<string>(uncheckedKey(`${isWatching ? "watching" : `campaign.${rival}.says`}.${said.topic}`));
  return lines[said.turn % lines.length];
}

interface RivalDisplayProps {
  readonly rival: Rival;
  readonly mood: RivalMood;
  readonly name: string;
  /** The level of a rival who plays, or the island of one who watches. */
  readonly about: string;
  readonly remark?: string;
}

export const RivalDisplay = memo(function RivalDisplay({
  rival,
  mood,
  name,
  about,
  remark,
}: RivalDisplayProps): ReactNode {
  return (
    <div className="panels-rival">
      <div>
        <div key={mood} className={`panels-pose ${mood}`}>
          <Figure rival={rival} mood={mood} />
        </div>
        <p className="panels-nameplate">
          <b>{name}</b> <span>{about}</span>
        </p>
        {remark && <SpeechBubble text={remark} />}
      </div>
    </div>
  );
});
