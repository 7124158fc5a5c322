import "./online.css";
import "../../ui/fields.css";
import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../ui/button.tsx";

interface LineFormProps extends Pick<ComponentProps<"input">, "maxLength" | "autoCapitalize" | "spellCheck"> {
  readonly label: string;
  readonly action: string;
  readonly value: string;
  readonly busy?: boolean;
  /** It does not take the focus as it appears. */
  readonly waits?: boolean;
  readonly onChange: (value: string) => void;
  readonly onSubmit: () => void;
}

/** One line of text and its button. */
export function LineForm({
  label,
  action,
  value,
  busy,
  waits,
  onChange,
  onSubmit,
  ...input
}: LineFormProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (waits) return undefined;
    // A dialog takes the focus as it opens, which is after this effect.
    const request = requestAnimationFrame(() => field.current?.focus());
    return () => cancelAnimationFrame(request);
  }, [waits]);
  return (
    <form
      className="line-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <input
        {...input}
        ref={field}
        className="text-input"
        autoComplete="off"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <Button primary type="submit" disabled={busy || value.trim() === ""}>
        {action}
      </Button>
    </form>
  );
}
