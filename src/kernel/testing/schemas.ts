// Short forms with which each game's `testing/view-schema.ts` describes its view.
import * as v from "valibot";

export const about = (text, schema) => v.pipe(schema, v.description(text));
export const integer = (text) => about(text, v.pipe(v.number(), v.integer()));
export const boolean = (text) => about(text, v.boolean());
export const list = (text, item = v.pipe(v.number(), v.integer())) => about(text, v.array(item));
