import type { ReactNode } from "react";
import { must } from "../../kernel/result.ts";
import { SpeechBubble } from "../../ui/characters/speech-bubble.tsx";
import { lineFor } from "../../ui/characters/use-remark.ts";
import { useLocale } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";
import type { World } from "../../ui/world/world.ts";

/** The last word of one of the match's bots, on the end screen. A bot that won speaks before one that lost. */
export function EndRemark({
  client,
  world: { Portrait },
}: {
  readonly client: MatchClient;
  readonly world: World;
}): ReactNode {
  const locale = useLocale();
  const { players, names, log } = client;
  const { winners, draw } = must(client.result).outcome;
  const seat = [...winners, ...players.keys()].find((one) => players[one]?.bot);
  if (seat === undefined || draw || !Portrait) return null;
  const won = winners.includes(seat);
  const text = lineFor(client, { seat, topic: won ? "won" : "lost" }, log.length, locale);
  return (
    text && (
      <figure className="end-remark">
        <Portrait players={players} seat={seat} mood={won ? "glad" : "sad"} />
        <SpeechBubble text={text} />
        <figcaption className="soft">{names[seat]}</figcaption>
      </figure>
    )
  );
}
