// Adds this folder's texts to the types `TextKey` and `RefusalCode`.
import type texts from "./en.json";

declare module "../translate.ts" {
  interface TextFiles {
    kernel: typeof texts;
  }
}
