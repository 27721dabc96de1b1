import type { Client } from "@quiniela/test-rig";

const COLLECTIONS = ["users", "seasons", "jornadas", "predictions", "questions", "log"];
const OF_MEMBER = ["sync", "reminders", "push", "point-moves", "identity", "house-rules"];
const OF_ADMIN = ["accounts", "invitations", "import", "payments", "teams", "deletions", "questions/missing"];
const TABLES = ["", "&live=1", "&by=group", "&group=Uphill"];

/** Every request whose reply shows something stored, as `who path`. */
export async function requestsFor(admin: Client): Promise<string[]> {
  const paths = async (collection: string, filter: string, toPaths: (id: string) => string[]) =>
    (await admin.collection(collection).getFullList({ filter })).flatMap(({ id }) => toPaths(id));
  const asked = {
    ana: [
      ...OF_MEMBER,
      ...(await paths("seasons", "", (id) => [
        `roster?season=${id}`,
        ...TABLES.map((table) => `standings?season=${id}${table}`),
      ])),
      ...(await paths("jornadas", "sheetHash != ''", (id) => [`jornadas/${id}/sheet`])),
      ...(await paths("jornadas", "isClosed = false", (id) => [`standings?from=${id}&to=${id}`])),
      ...(await paths("questions", "", (id) => [`questions/${id}/answers`])),
      ...(await paths("users", "picture != ''", (id) => [`members/${id}/picture`])),
    ],
    admin: [
      ...OF_ADMIN,
      ...(await paths("jornadas", "isClosed = false", (id) => [`jornadas/${id}/missing`])),
    ],
    cookie: ["sync"],
    sso: ["sso"],
  };
  return [
    ...COLLECTIONS.map((name) => `ana collections/${name}/records?perPage=1000&sort=id`),
    ...Object.entries(asked).flatMap(([who, own]) => own.map((path) => `${who} quiniela/${path}`)),
  ];
}
