import { isObject, Refusal } from "@quiniela/domain";
import type { Layout, Layouts } from "../account";

/** How many layouts a pool remembers. The oldest give way. */
export const MAX_LAYOUTS = 200;

const MAX_COLUMNS = 1000;
const KEY = /^[a-z]+:[\w:]{1,40}$/;
const ROLE = /^\w{1,30}$/;

/** Checks the body of `POST /api/quiniela/import/layouts`. */
export function parseLayouts(body: unknown): Layouts {
  const layouts = isObject(body) ? body.layouts : undefined;
  if (!isObject(layouts) || Object.keys(layouts).length > MAX_LAYOUTS) throw new Refusal("invalid_body");
  return Object.fromEntries(Object.entries(layouts).map(([key, layout]) => [key, parseLayout(key, layout)]));
}

function parseLayout(key: string, layout: unknown): Layout {
  const { roles, hasHeader } = isObject(layout) ? layout : ({} as Record<string, unknown>);
  const isRole = (role: unknown): role is string | null =>
    role === null || (typeof role === "string" && ROLE.test(role));
  const isValid = Array.isArray(roles) && roles.length <= MAX_COLUMNS && roles.every(isRole);
  if (!KEY.test(key) || !isValid || typeof hasHeader !== "boolean") throw new Refusal("invalid_body");
  return { roles, hasHeader };
}
