// The routes that describe the server itself: whether it is there, whether the caller may come in, and its OpenAPI description.

import { ok } from "../../kernel/result.ts";
import type { Feature } from "../feature.ts";
import { describeRoutes } from "./openapi.ts";

export const feature: Feature = {
  routes({ info }) {
    const description = describeRoutes();
    return {
      "GET /server.json": async ({ isAdmitted }) => ok(isAdmitted ? info() : { online: true, locked: true }),
      "POST /api/access": async () => ok({}),
      "GET /api/openapi.json": async () => ok(description),
    };
  },
};
