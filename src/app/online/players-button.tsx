// The button in an online match's header that opens the list of players and the chat.

import bubble from "game-icon:chat-bubble";
import friends from "game-icon:three-friends";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Refusal } from "../../kernel/game.ts";
import { CHAT_LENGTH } from "../../protocol/limits.ts";
import type { ChatLine } from "../../protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useText } from "../../ui/locale.ts";
import { ClaimButton } from "./banners.tsx";
import type { OnlineMatch } from "./online-match.ts";
import { isDisconnected, PresenceBadges, SeatList, useSeatNames } from "./seat-list.tsx";
import { SingleFieldForm } from "./single-field-form.tsx";
import { RefusalMessage } from "./use-go-to-match.tsx";

/**
 * The unread lines. The server sends only the latest lines, so the new ones are those past the longest overlap with
 * `read`.
 */
function unreadOf(chat: readonly ChatLine[], read: readonly ChatLine[]): readonly ChatLine[] {
  let overlap = Math.min(chat.length, read.length);
  while (overlap > 0 && JSON.stringify(read.slice(-overlap)) !== JSON.stringify(chat.slice(0, overlap))) overlap--;
  return chat.slice(overlap);
}

function Chat({ onlineMatch: { chat, seating, sendCommand } }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const [text, setText] = useState("");
  const [refusal, refuse] = useState<Refusal>();
  const lines = useRef<HTMLDivElement>(null);
  const names = useSeatNames(seating);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new line is brought into view
  useEffect(() => {
    const request = requestAnimationFrame(() => lines.current?.scrollTo(0, lines.current.scrollHeight));
    return () => cancelAnimationFrame(request);
  }, [chat]);
  const send = async (): Promise<void> => {
    setText("");
    const refused = await sendCommand({ type: "chat", text });
    refuse(refused);
    if (refused) setText((typed) => typed || text);
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={lines} className="chat" role="log" aria-label={t("online.chat")} tabIndex={0}>
        {chat.length === 0 && <small className="soft">{t("online.chatEmpty")}</small>}
        {chat.map((line, index) => (
          <p key={index} className={line.seat === seating.you ? "own" : undefined}>
            <b>{names[line.seat]}</b> <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <SingleFieldForm
        label={t("online.message")}
        action={t("online.send")}
        value={text}
        maxLength={CHAT_LENGTH}
        onChange={setText}
        onSubmit={send}
      />
      <RefusalMessage refusal={refusal} />
    </>
  );
}

/** The button has a badge for unread messages, and one for a disconnected player. */
export function PlayersButton({ onlineMatch }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const { seating, chat } = onlineMatch;
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(chat);
  if (open && read !== chat) setRead(chat);
  const unread = unreadOf(chat, read).filter(({ seat }) => seat !== seating.you).length;
  const canChat = seating.you !== undefined && seating.chairs.filter(({ bot }) => !bot).length > 1;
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
