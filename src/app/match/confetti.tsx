// The confetti animation that the end screen shows for a win.

import type { ReactNode } from "react";

const COLOURS = ["#2f86d6", "#22a37a", "#f2b035", "#e5508d", "#8b6cf0"];
const PIECES = Array.from({ length: 60 }, (_, index) => ({
  left: `${Math.random() * 100}%`,
  background: COLOURS[index % COLOURS.length],
  animationDelay: `${Math.random() * 700}ms`,
  animationDuration: `${1400 + Math.random() * 1200}ms`,
}));

export function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden="true">
      {PIECES.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
