import { type ReactNode, useRef } from "react";
import { Button } from "./button.tsx";
import { UI_ICONS } from "./icon.tsx";

interface FileButtonProps {
  readonly onFile: (file: File) => void;
  readonly children: ReactNode;
}

/**
 * A button that opens the browser's file picker. It accepts any extension, since files are recognised by their content.
 */
export function FileButton({ onFile, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={UI_ICONS.upload} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Without this reset, choosing the same file again would fire no event.
          target.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}
