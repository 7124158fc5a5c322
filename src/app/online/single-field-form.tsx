// A form of one text field and a submit button, used for a name, a code or a chat message.

import "./online.css";
import "../../ui/fields.css";
import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../ui/button.tsx";
import { useControlled } from "../../ui/use-controlled.ts";

interface SingleFieldFormProps extends Pick<ComponentProps<"input">, "maxLength" | "autoCapitalize" | "spellCheck"> {
  readonly label: string;
  readonly action: string;
  readonly value: string;
  readonly busy?: boolean;
  /** The field does not take the focus when it appears. */
  readonly noAutoFocus?: boolean;
  readonly onChange: (value: string) => void;
  readonly onSubmit: () => void;
}

/** The button is disabled while the field is blank. */
export function SingleFieldForm({
  label,
  action,
  value,
  busy,
  noAutoFocus,
  onChange,
  onSubmit,
  ...input
}: SingleFieldFormProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (noAutoFocus) return undefined;
    // A dialog takes the focus as it opens, which is after this effect.
    const request = requestAnimationFrame(() => field.current?.focus());
    return () => cancelAnimationFrame(request);
  }, [noAutoFocus]);
  const type = useControlled(onChange);
  return (
    <form
      className="single-field-form"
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
        onChange={({ target }) => type(target.value)}
      />
      <Button primary type="submit" disabled={busy || value.trim() === ""}>
        {action}
      </Button>
    </form>
  );
}
