import { useState } from "react";

/**
 * Wraps `onChange` so that the field is rendered again after it. Preact would otherwise leave the control as the player
 * set it when the change is refused.
 */
export function useControlled<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, renderAgain] = useState<object>();
  return (value) => {
    onChange(value);
    renderAgain({});
  };
}
