// It cleans stored names as `withoutInvisibles` does new ones. A migration must not change, so it has its own copy.

const USELESS =
  /[\u0080-\u009f\u00ad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0\ufff9-\ufffb]|\u034f|\u17b4|\u17b5/g;
const EMOJI = "[\\u2190-\\u2bff\\u{1f000}-\\u{1faff}]\\ufe0f?";
const SELECTOR = "[\\ufe00-\\ufe0f\\u{e0100}-\\u{e01ef}]";
const JOINER = "[\\u180b-\\u180f\\u200c\\u200d]";
const SEQUENCES = [
  "\\u{1f3f4}[\\u{e0030}-\\u{e007a}]{2,6}\\u{e007f}",
  `${EMOJI}(?:\\u200d${EMOJI})+`,
  "[#*0-9]\\ufe0f\\u20e3",
  `[\\u00a9\\u00ae\\u203c-\\ud7ff\\uf900-\\ufaff\\u{1f000}-\\u{3ffff}]${SELECTOR}`,
  `[\\u0600-\\u0dff\\u1000-\\u109f\\u1780-\\u17ff\\u1820-\\u18af]${JOINER}`,
];
const STRAYS = new RegExp(`(${SEQUENCES.join("|")})|${SELECTOR}|${JOINER}|[\\u{e0000}-\\u{e007f}]`, "gu");

const visible = (text: string) => text.replace(USELESS, "").replace(STRAYS, "$1");
const optional = (name: string) => visible(name).replace(/ +/g, " ").trim();
const required = (name: string) => optional(name) || "?";
const json = (text: string) =>
  JSON.stringify(JSON.parse(text), (key, value: unknown) => {
    if (typeof value !== "string" || visible(value) === value) return value;
    return ["firstName", "teamA", "teamB"].includes(key) ? required(value) : optional(value);
  });

const COLUMNS = {
  users: { firstName: required, lastName: optional, nickname: optional, group: optional },
  seasons: { name: required, roster: json },
  jornadas: { name: required, matches: json, reopened: json },
  team_aliases: { name: required },
  adjustments: { reason: required },
  invitations: { name: required },
  log: { actor: optional, details: json },
};

migrate((app) => {
  const query = (sql: string) => app.nonconcurrentDB().newQuery(sql);
  let hasChanged = false;
  for (const [table, columns] of Object.entries(COLUMNS)) {
    for (const [column, clean] of Object.entries(columns)) {
      const rows = arrayOf(new DynamicModel({ id: "", text: "" }));
      query(`SELECT id, "${column}" AS text FROM ${table} WHERE "${column}" GLOB '*[^ -~]*'`).all(rows);
      for (const { id, text } of rows) {
        if (visible(text) === text) continue;
        query(`UPDATE ${table} SET "${column}" = {:text} WHERE id = {:id}`)
          .bind({ id, text: clean(text) })
          .execute();
        hasChanged = true;
      }
    }
  }
  // Browsers keep a version of a roster for ever.
  if (hasChanged) query("UPDATE seasons SET rosterVersion = lower(hex(randomblob(8)))").execute();
});
