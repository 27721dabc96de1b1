export * from "./courier";
export * from "./disk-fault";
export * from "./door";
export * from "./exit-codes";
export * from "./mail-settings";
export * from "./recovery";
