// Builds the OpenAPI 3.1 description of the routes from their schemas.

import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { version } from "../../../package.json";
import { errorSchema } from "../../protocol/responses.ts";
import { ROUTES, type Route, type RouteResponse } from "../../protocol/routes.ts";

function jsonSchemaOf(schema: GenericSchema): JsonSchema {
  // JSON Schema cannot express a custom check, so the description allows a little more than the server does.
  const ignoreActions = ["check", "readonly"];
  const { $schema: _, ...json } = toJsonSchema(schema, { target: "draft-2020-12", typeMode: "input", ignoreActions });
  return json;
}

function contentOf(schema: GenericSchema, mediaType = "application/json"): object {
  return { [mediaType]: { schema: jsonSchemaOf(schema) } };
}

function parametersIn(place: "path" | "query", object: GenericSchema | undefined): object[] {
  const { properties = {}, required = [] } = object ? jsonSchemaOf(object) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function operationOf({ summary, params, query, body, response, mediaType }: Route): object {
  return {
    summary,
    parameters: [...parametersIn("path", params), ...parametersIn("query", query)],
    requestBody: body && { required: true, content: contentOf(body) },
    responses: {
      200: { description: "Success", content: contentOf(response, mediaType) },
      default: { description: "A refusal", content: contentOf(errorSchema) },
    },
  };
}

export function describeRoutes(): RouteResponse<"GET /api/openapi.json"> {
  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const [method = "", path = ""] = name.replace(/:(\w+)/g, "{$1}").split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(route) };
  }
  return { openapi: "3.1.0", info: { title: "Quadrille", version }, servers: [{ url: ".." }], paths };
}
