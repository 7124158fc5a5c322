// Adds this folder's texts to the types `TextKey` and `RefusalCode`.
import type texts from "./en.json";

declare module "../../kernel/translate.ts" {
  interface TextFiles {
    cli: typeof texts;
  }
}
