export { buildProduct as run } from "../build/build-product";
