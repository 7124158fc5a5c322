import "./share-box.css";
import "../../ui/fields.css";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { UI_ICONS } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";

/**
 * A read-only field that holds a link or a few lines of text, with buttons to copy it or to share it with another app.
 */
export function ShareBox({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  const t = useText();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const isLink = !text.includes("\n");
  const Field = isLink ? "input" : "textarea";
  const copy = (): void => {
    field.current?.select();
    // Plain HTTP has no clipboard API.
    if (document.execCommand("copy")) setCopied(text);
  };
  return (
    <div className="share-box">
      <Field
        ref={field}
        readOnly
        className="text-input"
        aria-label={label}
        value={text}
        onFocus={() => field.current?.select()}
      />
      <Button primary icon={copied === text ? UI_ICONS.check : undefined} onClick={copy}>
        {copied === text ? t("online.copied") : t("online.copy")}
      </Button>
      {"share" in navigator && (
        <Button
          icon={UI_ICONS.upload}
          label={t("online.share")}
          onClick={() => navigator.share(isLink ? { title: t("name"), url: text } : { text }).catch(() => undefined)}
        />
      )}
    </div>
  );
}
