// All of it runs in the server's JavaScript too.
export * from "./feed";
export { type Delivered, followFeed } from "./follow-feed";
export { type Attempts, nextSync } from "./next-sync";
