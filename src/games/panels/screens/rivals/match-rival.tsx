// Chooses who stands beside a match's playfields: the rival who plays as the bot, or with no bot one who watches.

import type { ReactNode } from "react";
import { must } from "../../../../kernel/result.ts";
import { useText } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import type { Panels } from "../../rules/index.ts";
import type { HudState } from "../live/hud-state.ts";
import { rivalReaction, watchingReaction } from "./reaction.ts";
import { RivalDisplay, useRivalRemark } from "./rival-display.tsx";
import { rivalOfMatch } from "./rival-of-match.ts";

export function MatchRival({ client, huds }: MatchProps<Panels> & { readonly huds: readonly HudState[] }): ReactNode {
  const t = useText();
  const rival = rivalOfMatch(client);
  const seat = client.players.findLastIndex(({ bot }) => bot);
  const [own, other, level] = [huds[seat], huds[1 - seat], client.players[seat]?.bot];
  const reaction = own && other ? rivalReaction(own, other) : watchingReaction(huds);
  const remark = useRivalRemark(rival, reaction, must(huds[0]).frame);
  return (
    <RivalDisplay
      rival={rival}
      mood={reaction.mood}
      name={client.names[seat] ?? t(`campaign.${rival}.name`)}
      about={level ? t(`player.level.${level}`) : t(`campaign.${rival}.place`)}
      remark={remark}
    />
  );
}
