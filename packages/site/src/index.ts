export * from "./addresses";
export * from "./remote-pages";
export * from "./site-manifest";
export * from "./widget-options";
