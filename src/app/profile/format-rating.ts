import type { RatingLine } from "../../protocol/responses.ts";

/** A provisional rating has a question mark, such as "1662?". */
export function formatRating({ rating, provisional }: Pick<RatingLine, "rating" | "provisional">): string {
  return `${rating}${provisional ? "?" : ""}`;
}
