// The routes that describe the server itself: whether it is there, and its OpenAPI description.

import { ok } from "../../kernel/result.ts";
import type { Feature } from "../feature.ts";
import { describeRoutes } from "./openapi.ts";

export const feature: Feature = {
  routes({ info }) {
    const description = describeRoutes();
    return {
      "GET /server.json": async () => ok(info()),
      "GET /api/openapi.json": async () => ok(description),
    };
  },
};
