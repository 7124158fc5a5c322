// The chat of an online match, which a player can mute.

import speakerOff from "game-icon:speaker-off";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Refusal } from "../../kernel/game.ts";
import { CHAT_LENGTH } from "../../protocol/limits.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";
import { useStore } from "../../ui/store.ts";
import type { OnlineMatch } from "./online-match.ts";
import { RefusalMessage } from "./refusal-message.tsx";
import { useSeatNames } from "./seat-list.tsx";
import { SingleFieldForm } from "./single-field-form.tsx";

const MAX_MUTED = 100;

/** Whether the chat of this match is muted in this browser, and the function that changes that. Nobody else is told. */
export function useMuted(match: string): [boolean, (muted: boolean) => void] {
  const { mutedChats } = useStore(preferences);
  const all: unknown[] = Array.isArray(mutedChats) ? mutedChats : [];
  const others = all.filter((id) => id !== match);
  return [
    all.includes(match),
    (muted) => setPreferences({ mutedChats: muted ? [match, ...others].slice(0, MAX_MUTED) : others }),
  ];
}

function Conversation({
  onlineMatch: { chat, seating, sendCommand },
}: {
  readonly onlineMatch: OnlineMatch;
}): ReactNode {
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

export function Chat({ onlineMatch }: { readonly onlineMatch: OnlineMatch }): ReactNode {
  const t = useText();
  const [isMuted, setMuted] = useMuted(onlineMatch.id);
  return (
    <>
      {isMuted ? <p className="chat-muted soft">{t("online.muted")}</p> : <Conversation onlineMatch={onlineMatch} />}
      <Button icon={isMuted ? undefined : speakerOff} onClick={() => setMuted(!isMuted)}>
        {isMuted ? t("online.unmute") : t("online.mute")}
      </Button>
    </>
  );
}
