// The player's own page: their name, rivals, ratings, devices and data.

import "./profile.css";
import { type ReactNode, useEffect } from "react";
import { FieldGroup } from "../../ui/fields.tsx";
import { useText } from "../../ui/locale.ts";
import { queryClient, useQuery } from "../../ui/query.ts";
import { useStore } from "../../ui/store.ts";
import { identity, ownToken } from "../online/identity.ts";
import { RefusalMessage } from "../online/refusal-message.tsx";
import { api } from "../online/server.ts";
import { ServerGate } from "../online/server-gate.tsx";
import { itemsOf, usePlayerQuery } from "../online/use-player-query.ts";
import { Page } from "../shell/page.tsx";
import { DataCard } from "./data-card.tsx";
import { deviceLabel } from "./device-label.ts";
import { DevicesCard } from "./devices-card.tsx";
import { NameCard } from "./name-card.tsx";
import { RatingsCard } from "./ratings-card.tsx";
import { RivalList } from "./rival-list.tsx";

function Profile(): ReactNode {
  const t = useText();
  const { hasToken, version } = useStore(identity);
  const rivals = itemsOf(usePlayerQuery("POST /api/me/rivals"));
  const me = useQuery({
    queryKey: ["me", version],
    queryFn: () => api.request("POST /api/me", { body: { token: ownToken(), device: deviceLabel() } }),
    enabled: hasToken,
    refetchOnWindowFocus: true,
  }).data;
  useEffect(() => {
    // That request has just named this device, and may have created it.
    if (me?.ok) void queryClient.invalidateQueries({ queryKey: ["POST /api/me/devices"] });
  }, [me]);
  return (
    <Page title={t("home.profile")}>
      {me?.ok === false && <RefusalMessage refusal={me.error} />}
      <div className="profile">
        <div className="stack">
          <NameCard key={version} serverName={me?.ok ? me.value.name : ""} />
          <DevicesCard />
        </div>
        <div className="stack">
          <FieldGroup title={t("profile.rivals")}>
            {rivals.length > 0 ? (
              <RivalList rivals={rivals} />
            ) : (
              <p className="profile-empty soft">{t("profile.noRival")}</p>
            )}
          </FieldGroup>
          <RatingsCard />
          <DataCard />
        </div>
      </div>
    </Page>
  );
}

export default function ProfilePage(): ReactNode {
  return (
    <ServerGate>
      <Profile />
    </ServerGate>
  );
}
