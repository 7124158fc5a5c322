// Chooses who stands beside a match's playfields: the bot, or with no bot the island's host.

import type { ReactNode } from "react";
import { must } from "../../../../kernel/result.ts";
import { useText } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import type { Panels } from "../../rules/index.ts";
import type { HudState } from "../live/hud-state.ts";
import { hostOf } from "../scenery/islands.ts";
import { Islander, useIslanderRemark } from "./islander.tsx";
import { hostReaction, rivalReaction } from "./reaction.ts";

export function MatchIslander({
  client,
  huds,
}: MatchProps<Panels> & { readonly huds: readonly HudState[] }): ReactNode {
  const t = useText();
  const rival = hostOf(client);
  const seat = client.players.findLastIndex(({ bot }) => bot);
  const [own, other, level] = [huds[seat], huds[1 - seat], client.players[seat]?.bot];
  const reaction = own && other ? rivalReaction(own, other) : hostReaction(huds);
  const remark = useIslanderRemark(rival, reaction, must(huds[0]).frame);
  return (
    <Islander
      rival={rival}
      mood={reaction.mood}
      name={client.names[seat] ?? t(`campaign.${rival}.name`)}
      about={level ? t(`hud.botLevel.${level}`) : t(`campaign.${rival}.place`)}
      remark={remark}
    />
  );
}
