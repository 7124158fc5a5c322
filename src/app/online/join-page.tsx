import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { ADDRESS } from "../shell/addresses.ts";
import { Page, PRODUCT_NAME } from "../shell/page.tsx";
import JoinDialog from "./join-dialog.tsx";
import { ServerGate } from "./server-gate.tsx";

/** The dialog for typing a code, at an address of its own. */
export default function JoinPage(): ReactNode {
  return (
    <ServerGate>
      <Page title={PRODUCT_NAME}>
        <JoinDialog onClose={() => navigate(ADDRESS.home)} />
      </Page>
    </ServerGate>
  );
}
