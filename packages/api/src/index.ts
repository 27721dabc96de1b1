export * from "./house";
export * from "./links";
export * from "./log-entry";
export * from "./public-table";
export * from "./records";
export * from "./reminders";
export * from "./replies";
export * from "./spread";
