// The screen of an online match that has not started: players take seats, answer a challenge, add bots and invite friends.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-hash-location";
import { formatClock } from "../../kernel/format-clock.ts";
import type { Seat } from "../../kernel/game.ts";
import { formatCategory } from "../../kernel/score.ts";
import type { Translate } from "../../kernel/translate.ts";
import type { SeatInfo, Seating } from "../../protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { UI_ICONS } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { MatchPage } from "../match/match-page.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { GamePicture } from "../shell/game-picture.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Banners } from "./banners.tsx";
import { GetSeatButton } from "./get-seat.tsx";
import { Invitation } from "./invitation.tsx";
import type { OnlineMatch } from "./online-match.ts";
import { PushToggle } from "./push-toggle.tsx";
import { QuickWait } from "./quick-wait.tsx";
import { SeatList } from "./seat-list.tsx";
import { TakeSeat } from "./take-seat.tsx";

function formatHeading({ you, chairs, quick }: Seating, t: Translate): string {
  if (you === undefined) return chairs.some(({ free }) => free) ? t("online.invited") : t("online.waiting");
  const challenger = chairs.find(({ name, challenge }) => name && !challenge);
  if (chairs[you]?.challenge) return t("online.challengedBy", { name: challenger?.name ?? "" });
  const challenged =
    chairs.find(({ challenge }) => challenge === "declined") ?? chairs.find(({ challenge }) => challenge);
  if (challenged?.challenge) return t(`online.challengeIs.${challenged.challenge}`, { name: challenged.name });
  return quick ? t("online.seeking") : t("online.waiting");
}

export function Lobby({ onlineMatch }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const { game, id, seating, sendCommand } = onlineMatch;
  const screens = useLazyModule(game.screens);
  const rules = useLazyModule(game.rules);
  const { you, quick, options, chairs, moveSeconds, days } = seating;
  const own = you === undefined ? undefined : chairs[you];
  const seated = own !== undefined && !own.challenge;
  const hasFreeSeat = chairs.some(({ free }) => free);
  const isDeclined = seated && chairs.some(({ challenge }) => challenge === "declined");
  const mayClosePage = seated && days !== undefined && !isDeclined;
  const terms = [
    formatCategory(rules.scoring(options, chairs.length).mode, t),
    moveSeconds && t("online.perMove", { time: formatClock(moveSeconds * 1000) }),
    days && t("online.perMove", { time: t("online.days", { count: days }) }),
    own?.rated && t("online.ratedIfAgreed"),
  ];

  const leave = async (): Promise<void> => {
    if (own && !quick && (await sendCommand({ type: "stand" }))) return;
    navigate(ADDRESS.home);
  };
  const seatButtons = ({ free, bot, challenge }: SeatInfo, seat: Seat): ReactNode => {
    if (!seated || quick) return null;
    if (bot || challenge === "declined")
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
        <section className={clsx("card stack lobby-seats", !quick && hasFreeSeat && "after-invitation")}>
          <GamePicture game={game} />
          <h2 aria-live="polite" className="wraps">
            {formatHeading(seating, t)}
          </h2>
          <p className="soft">{terms.filter(Boolean).join(" · ")}</p>
          {(own ? own.challenge : hasFreeSeat) && <TakeSeat onlineMatch={onlineMatch} />}
          <SeatList seating={seating} renderActions={seatButtons} />
          {mayClosePage && <PushToggle />}
          <div className="spread">
            <small className="soft">
              {t(`online.${isDeclined ? "declinedAbout" : mayClosePage ? "noNeedToWait" : "startsWhenFull"}`)}
            </small>
            <Button onClick={leave}>
              {own?.challenge ? t("online.decline") : mayClosePage ? t("online.withdraw") : t("online.leave")}
            </Button>
            {mayClosePage && (
              <Link href={ADDRESS.home} className="button primary">
                {t("nav.home")}
              </Link>
            )}
          </div>
          {!own && !quick && <GetSeatButton>{t("online.alreadySeated")}</GetSeatButton>}
        </section>
        {seated && quick && <QuickWait onlineMatch={onlineMatch} />}
        {seated && !quick && hasFreeSeat && (
          <Invitation title={t("online.choices.invite")} address={ADDRESS.online(game.id, id)} code={seating.code} />
        )}
      </div>
    </MatchPage>
  );
}
