import { type ReactNode, useState } from "react";
import { useText } from "../../ui/locale.ts";
import { ErrorPage, Loading } from "../shell/error-pages.tsx";
import { AccessCodePage } from "./access-code.tsx";
import { useServer } from "./server.ts";

/** Shows a page that needs the server once that has been found, and unlocked. The page then stays through any outage. */
export function ServerGate({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useText();
  const server = useServer();
  const [found, setFound] = useState(false);
  if (server?.online && !found) setFound(true);
  if (!server) return <Loading />;
  if (server.locked) return <AccessCodePage />;
  return found ? children : <ErrorPage title={t("online.retrying")} text={t("refusal.unreachable")} />;
}
