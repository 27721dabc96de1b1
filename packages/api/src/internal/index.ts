export * from "./courier";
export * from "./door";
export * from "./exit-codes";
export * from "./mail-settings";
export * from "./recovery";
