// Types for the virtual modules that the Vite plugins generate.

declare module "game-icon:*" {
  /** An SVG path in a box of 512. */
  const path: string;
  export default path;
}

declare module "game-card-texts:all" {
  /** By game, the texts of its card on the home page. */
  type CardTexts = Readonly<Record<string, Readonly<Record<string, string>>>>;
  export default function loadCardTexts(language: string): Promise<{ readonly default: CardTexts }>;
}

declare module "language-names:all" {
  /** By language, what it calls itself. */
  const names: Readonly<Record<string, string>>;
  export default names;
}
