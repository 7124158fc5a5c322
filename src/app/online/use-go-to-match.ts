// Waits for a request that creates or finds an online match, and then navigates to it or reports the refusal.
// A code may lead to an event too.

import { navigate } from "wouter/use-hash-location";
import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import type { FoundByCode } from "../../protocol/responses.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { type RequestState, useRequest } from "./use-request.ts";

interface GoToMatch extends Omit<RequestState, "send"> {
  goToMatch(request: Promise<Result<FoundByCode, Refusal>>): Promise<void>;
}

export function useGoToMatch(): GoToMatch {
  const { send, ...state } = useRequest();
  return {
    ...state,
    async goToMatch(request) {
      const found = await send(request);
      if (found) navigate(found.kind === "event" ? ADDRESS.event(found.id) : ADDRESS.online(found.game, found.id));
    },
  };
}
