import { type RouteTerms, STOCK_BODY_LIMIT } from "@quiniela/api/internal";

/** PocketBase's own routes that hash a password for a visitor. */
const STOCK_PASSWORD_ROUTES = [
  "{collection}/auth-with-password",
  "{collection}/confirm-password-reset",
  "users/records",
];

type Terms = Pick<RouteTerms, "path" | "lane" | "changesIdentity"> & { readonly bodyLimit: number };

export type FindRoute = (method: string | undefined, path: string) => Terms;

export function routeFinder(own: readonly RouteTerms[]): FindRoute {
  const stock = STOCK_PASSWORD_ROUTES.map(
    (path): RouteTerms => ({
      method: "POST",
      path: `/api/collections/${path}`,
      bodyLimit: STOCK_BODY_LIMIT,
      lane: "passwords",
    }),
  );
  const routes = [...own, ...stock].map((route) => ({
    bodyLimit: 0,
    ...route,
    parts: route.path.split("/"),
  }));

  return (method, path) => {
    const segments = path.split("/");
    const fits = (parts: string[]) =>
      parts.length === segments.length &&
      parts.every((part, index) => part.startsWith("{") || part === segments[index]);
    return (
      routes.find((route) => route.method === method && fits(route.parts)) ?? {
        path,
        bodyLimit: STOCK_BODY_LIMIT,
      }
    );
  };
}
