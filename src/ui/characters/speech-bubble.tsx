import "./speech-bubble.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";

interface SpeechBubbleProps {
  readonly text: string;
  readonly className?: string;
}

/** What a character says, with a tail that points left, at its portrait. Give it room of its own, so that it covers nothing. */
export function SpeechBubble({ text, className }: SpeechBubbleProps): ReactNode {
  return (
    <p key={text} className={clsx("speech-bubble", className)}>
      {text}
    </p>
  );
}
