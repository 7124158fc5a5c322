// The screen of an online match that has not started: players take seats, add bots and invite friends.

import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { formatClock } from "../../kernel/format-clock.ts";
import type { Seat } from "../../kernel/game.ts";
import { NAME_LENGTH } from "../../kernel/player.ts";
import { formatCategory } from "../../kernel/score.ts";
import type { SeatInfo } from "../../protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { UI_ICONS } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { MatchPage } from "../match/match-page.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { GamePicture } from "../shell/game-picture.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Banners } from "./banners.tsx";
import { ownName, rememberName } from "./identity.ts";
import { Invitation } from "./invitation.tsx";
import type { OnlineMatch } from "./online-match.ts";
import { SeatList } from "./seat-list.tsx";
import { SingleFieldForm } from "./single-field-form.tsx";

export function Lobby({ onlineMatch }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const { game, id, seating, sendCommand } = onlineMatch;
  const screens = useLazyModule(game.screens);
  const rules = useLazyModule(game.rules);
  const [name, setName] = useState(ownName);
  const { you, quick, options, chairs, moveSeconds } = seating;
  const seated = you !== undefined;
  const waiting = quick ? t("online.seeking") : t("online.waiting");

  const leave = async (): Promise<void> => {
    if (seated && !quick) await sendCommand({ type: "stand" });
    navigate(ADDRESS.home);
  };
  const botButtons = ({ free, bot }: SeatInfo, seat: Seat): ReactNode => {
    if (!seated || quick) return null;
    if (bot)
      return (
        <Button icon={UI_ICONS.close} label={t("online.dropBot")} onClick={() => sendCommand({ type: "bot", seat })} />
      );
    return (free ? game.botLevels : []).map((level) => (
      <Button key={level} icon={UI_ICONS.plus} onClick={() => sendCommand({ type: "bot", seat, level })}>
        {t(`player.bot.${level}`)}
      </Button>
    ));
  };
  return (
    <MatchPage screens={screens} match={{ options, players: chairs }}>
      <Banners onlineMatch={onlineMatch} />
      <div className="lobby">
        <section className="card stack lobby-seats">
          <GamePicture game={game} />
          <h2 aria-live="polite">{seated ? waiting : t("online.invited")}</h2>
          <p className="soft">
            {formatCategory(rules.scoring(options, chairs.length).mode, t)}
            {moveSeconds && ` · ${t("online.perMove", { time: formatClock(moveSeconds * 1000) })}`}
          </p>
          {!seated && (
            <SingleFieldForm
              label={t("online.name")}
              action={t("online.sit")}
              value={name}
              maxLength={NAME_LENGTH}
              onChange={setName}
              onSubmit={() => {
                rememberName(name.trim());
                void sendCommand({ type: "sit", name });
              }}
            />
          )}
          <SeatList seating={seating} renderActions={botButtons} />
          <div className="spread">
            <small className="soft">{t("online.startsWhenFull")}</small>
            <Button onClick={leave}>{t("online.leave")}</Button>
          </div>
        </section>
        {seated && !quick && <Invitation address={ADDRESS.online(game.id, id)} code={seating.code} />}
      </div>
    </MatchPage>
  );
}
