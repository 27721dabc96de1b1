export { connect, memberId, signIn } from "@quiniela/seed";
export type { default as Client } from "pocketbase";
export { installRule, ruleSource } from "./install-rule";
export { type Command, runCommand } from "./run-command";
export { type ScoreTexts, toScoreChanges } from "./score-texts";
export { behindDoor, serversOn } from "./servers-on";
export { ADMIN, PASSWORD, startPool, type TestPool } from "./start-pool";
export { type Provider, providerMatch, startProvider } from "./start-provider";
export { type ServerOptions, startServer, type TestServer } from "./start-server";
