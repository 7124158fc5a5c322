import type { ReactNode } from "react";
import { useServer } from "./server.ts";

/** Shows its children only if the site's server can be reached. The home page loads it lazily, with the query library. */
export default function IfOnline({ children }: { readonly children: ReactNode }): ReactNode {
  return useServer()?.online && children;
}
