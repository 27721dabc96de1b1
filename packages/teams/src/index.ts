export { buildCatalogue } from "./build-catalogue";
export { flagFiles } from "./flags";
