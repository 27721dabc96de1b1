export { useFetched } from "@quiniela/ui";
