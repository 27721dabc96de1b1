import { doorHeaders } from "@quiniela/api/internal";

/** The name of a header that only the command's front door can write. */
export function doorHeader(name: keyof ReturnType<typeof doorHeaders>): string {
  return doorHeaders($os.getenv("QUINIELA_DOOR_KEY"))[name];
}
