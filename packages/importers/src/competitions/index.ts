export * from "./competition-choice";
export * from "./competitions";
