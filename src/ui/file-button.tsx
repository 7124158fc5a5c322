import { type ReactNode, useRef } from "react";
import { Button } from "./button.tsx";
import { SIGNS } from "./icon.tsx";

interface FileButtonProps {
  readonly onFile: (file: File) => void;
  readonly children: ReactNode;
}

/** Takes any file: its content says what it is, and its name may be anything. */
export function FileButton({ onFile, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={SIGNS.upload} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again would go unheard.
          target.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}
