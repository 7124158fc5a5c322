// The review page, which shows a game's analysis of a match. It asks first if the match is unfinished and still ranked.

import magnifier from "game-icon:magnifying-glass";
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { Link } from "wouter";
import { type Seat, seatsUpTo } from "../../kernel/game.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { useQuery } from "../../ui/query.ts";
import { readOnlyState } from "../match/clients/read-only-state.ts";
import { MatchPage } from "../match/match-page.tsx";
import { useMatchClient } from "../match/use-match-client.ts";
import { Marks } from "../saved/match-title.tsx";
import type { OpenedMatch } from "../saved/storage/open-match.ts";
import { ownSeats } from "../saved/storage/summary.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { CannotOpen, Loading, NotFound } from "../shell/error-pages.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Page } from "../shell/page.tsx";
import { markAsHinted, wouldLoseRank } from "./hint-mark.ts";
import { openToWatch, type WatchProps } from "./open-to-watch.ts";

function ReviewView({
  game,
  id,
  online,
  opened: { match, metadata },
}: WatchProps & { readonly opened: OpenedMatch }): ReactNode {
  const t = useText();
  const screens = useLazyModule(game.screens);
  const own = useMemo(() => ownSeats({ players: match.players, ...metadata }), [match, metadata]);
  const [seat, setSeat] = useState<Seat>(own[0] ?? 0);
  const client = useMatchClient(
    game,
    useMemo(() => readOnlyState(match, match.outcome ? "all" : seat, own), [match, seat, own]),
  );
  const { names } = client;
  const viewAt = useCallback((length: number) => readOnlyState(match.upTo(length), seat).view, [match, seat]);
  // The analysis of the last move helps with the next one, so it counts as a hint.
  useEffect(() => markAsHinted(match), [match]);
  if (!screens.Review) return <NotFound />;

  const seats = match.outcome ? seatsUpTo(names.length) : own;
  return (
    <MatchPage title={t("review.of", { game: t("name") })} screens={screens} match={client} keys="review.keys">
      <div className="row review-actions">
        {seats.length > 1 && !match.rules.cooperative && (
          <Select
            hideLabel
            label={t("review.whose")}
            value={seat}
            choices={seats}
            nameOf={(other) => names[other] ?? ""}
            onChange={setSeat}
          />
        )}
        <Link href={(online ? ADDRESS.online : ADDRESS.match)(game.id, id)} className="button">
          {match.outcome ? t("end.summary") : t("saved.continue")}
        </Link>
        <Link href={(online ? ADDRESS.serverReplay : ADDRESS.replay)(game.id, id)} className="button">
          {t("replay.title")}
        </Link>
        <Marks marks={match.header.marks} />
      </div>
      <screens.Review key={seat} client={client} seat={seat} length={match.length} viewAt={viewAt} />
    </MatchPage>
  );
}

export default function ReviewPage({ game, id, online }: WatchProps): ReactNode {
  const t = useText();
  const { data: opened } = useQuery({
    queryKey: ["match-to-review", game.id, id, online],
    queryFn: () => openToWatch({ game, id, online }),
  });
  const [agreed, setAgreed] = useState(false);
  if (!opened) return <Loading />;
  if (!opened.ok) return <CannotOpen refusal={opened.error} />;
  if (agreed || !wouldLoseRank(opened.value))
    return <ReviewView game={game} id={id} online={online} opened={opened.value} />;
  const agree = (): void => {
    // The mark is set before the review renders, so that the review shows it.
    markAsHinted(opened.value.match);
    setAgreed(true);
  };
  return (
    <Page title={t("review.of", { game: t("name") })}>
      <div className="card notice-card stack">
        <Icon path={magnifier} />
        <h2>{t("ui.unrank.title")}</h2>
        <p className="soft">{t("review.unranks")}</p>
        <div className="row">
          <Link replace href={ADDRESS.match(game.id, id)} className="button primary">
            {t("review.backToMatch")}
          </Link>
          <Button onClick={agree}>{t("review.openAnyway")}</Button>
        </div>
      </div>
    </Page>
  );
}
