// Waits for a request that creates or finds an online match, and then navigates to the match or reports the refusal.

import { navigate } from "wouter/use-hash-location";
import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import type { Invitation } from "../../protocol/responses.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { type RequestState, useRequest } from "./use-request.ts";

interface GoToMatch extends Omit<RequestState, "send"> {
  goToMatch(request: Promise<Result<Invitation, Refusal>>): Promise<void>;
}

export function useGoToMatch(): GoToMatch {
  const { send, ...state } = useRequest();
  return {
    ...state,
    async goToMatch(request) {
      const invitation = await send(request);
      if (invitation) navigate(ADDRESS.online(invitation.game, invitation.id));
    },
  };
}
