export * from "./brand";
export * from "./identity";
export * from "./palette";
export * from "./parse-identity";
