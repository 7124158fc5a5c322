// The switch that turns this device's notifications on and off. A server that sends none shows no switch.

import type { ReactNode } from "react";
import { Toggle } from "../../ui/fields.tsx";
import { useLocale } from "../../ui/locale.ts";
import { useQuery } from "../../ui/query.ts";
import { canPush, currentSubscription, startPush, stopPush } from "./push.ts";
import { RefusalMessage } from "./refusal-message.tsx";
import { api } from "./server.ts";
import { useRequest } from "./use-request.ts";

export function PushToggle(): ReactNode {
  const { t, language } = useLocale();
  const { busy, refusal, send } = useRequest();
  const server = useQuery({ queryKey: ["push-key"], queryFn: () => api.request("GET /api/push", {}) }).data;
  const isOn = useQuery({
    queryKey: ["push-subscribed"],
    queryFn: async () => Boolean(await currentSubscription()),
    throwOnError: false,
  });
  const key = server?.ok && server.value.key;
  if (!key) return null;
  const change = async (wanted: boolean): Promise<void> => {
    if (busy) return;
    await send(wanted ? startPush(key, language) : stopPush());
    await isOn.refetch();
  };
  return (
    <>
      <Toggle
        label={t("online.push")}
        about={canPush ? t("online.pushAbout") : t("online.pushUnavailable")}
        value={isOn.data === true}
        disabled={!canPush}
        onChange={change}
      />
      <RefusalMessage refusal={refusal} />
    </>
  );
}
