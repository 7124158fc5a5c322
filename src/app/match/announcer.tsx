import { type ReactNode, useState } from "react";
import type { MatchClient } from "../../ui/match-client.ts";
import { useNewEvents } from "../../ui/use-new-events.ts";

const MAX_OLD_ANNOUNCEMENTS = 6;

/** An invisible live region that reads each new event of a match to a screen reader. */
export function Announcer({ client }: { readonly client: MatchClient }): ReactNode {
  const [announcements, setAnnouncements] = useState<readonly { id: number; text: string }[]>([]);
  useNewEvents(client, (events) => {
    const lines = events.flatMap((event) => client.narrate(event));
    if (lines.length === 0) return;
    const text = lines
      .map(({ who, whoName, where, text }) =>
        [who !== undefined && (whoName ?? client.names[who]), where, text].filter(Boolean).join(", "),
      )
      .map((sentence) => (/\p{Sentence_Terminal}\P{L}*$/u.test(sentence) ? sentence : `${sentence}.`))
      .join(" ");
    setAnnouncements((before) => [...before.slice(-MAX_OLD_ANNOUNCEMENTS), { id: (before.at(-1)?.id ?? 0) + 1, text }]);
  });
  return (
    <div className="visually-hidden" role="log">
      {announcements.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
