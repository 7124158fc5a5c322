// Sends one of a host's commands, and has the page show what it changed.

import type { Refusal } from "../../../kernel/game.ts";
import type { Result } from "../../../kernel/result.ts";
import type { RouteInput, RouteName, RouteResponse } from "../../../protocol/routes.ts";
import { ownToken } from "../../online/identity.ts";
import { api } from "../../online/server.ts";
import { refreshEvent } from "../use-event.ts";

type ActionOf<Name> = Name extends `POST /api/events/:id/${infer Action}` ? Action : never;
type Action = ActionOf<RouteName>;
type RouteOf<Name extends Action> = `POST /api/events/:id/${Name}`;

export async function hostCommand<Name extends Action>(
  id: string,
  action: Name,
  fields: Omit<RouteInput<RouteOf<Name>>["body"], "token">,
): Promise<Result<RouteResponse<RouteOf<Name>>, Refusal>> {
  // TypeScript cannot tell that the token completes the body of whichever route this is.
  const input = { params: { id }, body: { ...fields, token: ownToken() } } as RouteInput<RouteOf<Name>>;
  const reply = await api.request<RouteOf<Name>>(`POST /api/events/:id/${action}`, input);
  if (reply.ok && action !== "delete") await refreshEvent(id);
  return reply;
}
