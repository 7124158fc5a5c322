// The illustration on Chain Shot's card on the home page.

import type { ReactNode } from "react";
import { GemRows, NightPicture } from "./picture-parts.tsx";

export default function Picture(): ReactNode {
  return (
    <NightPicture>
      <GemRows rows={["  20", " 12301", "433112 1", "44301220"]} x={60} y={52} size={40} />
    </NightPicture>
  );
}
