export * from "./addresses";
export * from "./site-manifest";
export * from "./widget-options";
