// The standard button, with an optional icon and keyboard shortcut.

import "./button.css";
import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { focusOnMount } from "./focus-on-mount.ts";
import { Icon } from "./icon.tsx";
import { useHotkeys } from "./use-hotkeys.ts";

interface ButtonProps extends Omit<ComponentProps<"button">, "onClick"> {
  readonly primary?: boolean;
  /** For a button that stays down, such as the chosen weapon. */
  readonly pressed?: boolean;
  readonly icon?: string;
  /** Names a button that shows only its icon, always or on a small screen. */
  readonly label?: string;
  /** A key that presses the button, and is shown on it. */
  readonly hotkey?: string;
  /** Takes the focus when it appears. It has no effect on a button that is given a `ref`. */
  readonly autoFocus?: boolean;
  readonly onClick?: () => void;
}

function Hotkey({ name, onPress }: { readonly name: string; readonly onPress: (() => void) | undefined }): ReactNode {
  useHotkeys({ [name.toLowerCase()]: onPress });
  return (
    <span className="hotkey" aria-hidden="true">
      <kbd>{name}</kbd>
    </span>
  );
}

export function Button({
  primary,
  pressed,
  icon,
  label,
  hotkey,
  className,
  children,
  autoFocus,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      // A browser heeds the `autofocus` attribute only once in a page's life.
      ref={autoFocus ? focusOnMount : undefined}
      className={clsx("button", (primary || pressed) && "primary", className)}
      aria-pressed={pressed}
      aria-label={label}
      aria-keyshortcuts={hotkey}
      title={label}
      onClick={() => onClick?.()}
      {...rest}
    >
      {icon && <Icon path={icon} />}
      {children !== undefined && <span>{children}</span>}
      {hotkey && <Hotkey name={hotkey} onPress={rest.disabled ? undefined : onClick} />}
    </button>
  );
}
