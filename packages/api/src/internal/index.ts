export * from "./courier";
export * from "./deliveries";
export * from "./disk-fault";
export * from "./door";
export * from "./exit-codes";
export * from "./push-services";
export * from "./recovery";
