// The button in an online match's header that opens the list of players and the chat.

import bubble from "game-icon:chat-bubble";
import friends from "game-icon:three-friends";
import { type ReactNode, useState } from "react";
import type { ChatLine } from "../../protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useText } from "../../ui/locale.ts";
import { ClaimButton } from "./banners.tsx";
import { Chat, useMuted } from "./chat.tsx";
import type { OnlineMatch } from "./online-match.ts";
import { isDisconnected, PresenceBadges, SeatList } from "./seat-list.tsx";

/**
 * The unread lines. The server sends only the latest lines, so the new ones are those past the longest overlap with
 * `read`.
 */
function unreadOf(chat: readonly ChatLine[], read: readonly ChatLine[]): readonly ChatLine[] {
  let overlap = Math.min(chat.length, read.length);
  while (overlap > 0 && JSON.stringify(read.slice(-overlap)) !== JSON.stringify(chat.slice(0, overlap))) overlap--;
  return chat.slice(overlap);
}

/** The button has a badge for unread messages, and one for a disconnected player. */
export function PlayersButton({ onlineMatch }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const { seating, chat } = onlineMatch;
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(chat);
  if (open && read !== chat) setRead(chat);
  const [isMuted] = useMuted(onlineMatch.id);
  const unread = isMuted ? 0 : unreadOf(chat, read).filter(({ seat }) => seat !== seating.you).length;
  const canChat =
    seating.you !== undefined &&
    !seating.chatOff &&
    !seating.yours &&
    seating.chairs.filter(({ bot }) => !bot).length > 1;
  const title = canChat ? t("online.chat") : t("setup.players");
  const away = seating.chairs.some(isDisconnected);
  return (
    <>
      <PresenceBadges seating={seating} />
      <div className="players-button">
        <Button icon={canChat ? bubble : friends} label={title} onClick={() => setOpen(true)} />
        <span role="status">
          {unread > 0 && (
            <b className="players-unread" role="img" aria-label={t("online.unread", { count: unread })}>
              {unread}
            </b>
          )}
          {away && (
            <b className="players-away" role="img" aria-label={t("online.someoneAway")}>
              !
            </b>
          )}
        </span>
      </div>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <SeatList
            seating={seating}
            renderActions={(_, seat) => <ClaimButton onlineMatch={onlineMatch} seat={seat} />}
          />
          {canChat && <Chat onlineMatch={onlineMatch} />}
        </Dialog>
      )}
    </>
  );
}
