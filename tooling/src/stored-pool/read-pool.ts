import { ADMIN, PASSWORD, signIn } from "@quiniela/test-rig";

/** Links in replies are at the public address, which must then be the same at each reading. */
export const PUBLIC_ADDRESS = { QUINIELA_URL: "https://pool.example.com" };

const COLLECTIONS = ["users", "seasons", "jornadas", "predictions", "log"];

/** Who asked, and for which path, with the reply. */
export type Readings = Record<string, unknown>;

/** Every request whose reply shows something stored, as `who path`. */
export async function requestsFor(url: string): Promise<string[]> {
  const admin = await signIn(url, ADMIN);
  const seasons = await admin.collection("seasons").getFullList();
  const closed = await admin.collection("jornadas").getFullList({ filter: "isClosed = true" });
  const ofSeason = (id: string) => [
    `roster?season=${id}`,
    `standings?season=${id}`,
    `standings?season=${id}&live=1`,
  ];
  return [
    ...COLLECTIONS.map((name) => `ana collections/${name}/records?perPage=1000&sort=id`),
    ...[
      ...seasons.flatMap(({ id }) => ofSeason(id)),
      ...closed.map(({ id }) => `jornadas/${id}/sheet`),
      "reminders",
    ].map((path) => `ana quiniela/${path}`),
    ...["accounts", "invitations", "import"].map((path) => `admin quiniela/${path}`),
  ];
}

export async function readPool(url: string, requests: readonly string[]): Promise<Readings> {
  const admin = await signIn(url, ADMIN);
  const ana = await signIn(url, { email: "ana@example.com", password: PASSWORD });
  const readings = requests.map(async (request) => {
    const [who, path] = request.split(" ");
    return [request, await (who === "admin" ? admin : ana).send<unknown>(`/api/${path}`, {})] as const;
  });
  return Object.fromEntries(await Promise.all(readings));
}
