import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterEach, describe, expect, test } from "vitest";
import { rigForFile } from "./requests";

const SCRIPT = "console.log('a script');";
const builtIn = (key) => `/remotes/${key}/mf-manifest.json`;
const BUILT_IN = Object.fromEntries(
  ["jornadas", "standings", "charts", "admin"].map((key) => [key, builtIn(key)]),
);

const rig = rigForFile({
  files: {
    "public/index.html": "<!doctype html><head><!--remotes--></head>",
    "public/app.0123abcd.js": SCRIPT,
    "public/app.0123abcd.js.br": brotliCompressSync(SCRIPT),
    "public/app.0123abcd.js.gz": gzipSync(SCRIPT),
    "public/robots.txt": "User-agent: *",
    "site.json": JSON.stringify({
      files: {
        "/index.html": { hash: "index", isImmutable: false, isCompressed: false },
        "/app.0123abcd.js": { hash: "app", isImmutable: true, isCompressed: true },
        "/robots.txt": { hash: "robots", isImmutable: false, isCompressed: false },
      },
      remoteEntryFiles: {
        jornadas: ["/remotes/jornadas/entry.js", "/remotes/jornadas/page.css"],
        charts: ["/remotes/charts/entry.js"],
        admin: ["/remotes/admin/entry.js"],
      },
    }),
  },
});

const request = (path, headers) => fetch(rig.url + path, { headers });
const page = async (path) => (await request(path)).text();
const registryIn = (html) =>
  JSON.parse(/<script type="application\/json" id="remotes">(.*?)<\/script>/.exec(html)[1]);
const preloadsIn = (html) =>
  [...html.matchAll(/<link rel="preload" href="(.*?)" (.*?)>/g)].map((link) => link.slice(1));

describe("a file", () => {
  test.each([
    ["gzip, deflate, br", "br"],
    ["gzip", "gzip"],
    ["br;q=0, gzip;q=0.5", "gzip"],
    ["identity", null],
  ])("is sent to who accepts %s as %s", async (accepted, encoding) => {
    const response = await request("/app.0123abcd.js", { "Accept-Encoding": accepted });
    expect(response.headers.get("Content-Encoding")).toBe(encoding);
    expect(response.headers.get("Content-Type")).toBe("text/javascript; charset=utf-8");
    expect(response.headers.get("Cache-Control")).toBe("public, max-age=31536000, immutable");
    expect(response.headers.get("Vary")).toContain("Accept-Encoding");
    expect(await response.text()).toBe(SCRIPT);
  });

  test.each(["/robots.txt", "/reglas"])(
    "with no hash in its name, such as %s, is revalidated",
    async (path) => {
      const { headers } = await request(path);
      expect(headers.get("Cache-Control")).toContain("no-cache");
      expect((await request(path, { "If-None-Match": headers.get("ETag") })).status).toBe(304);
    },
  );

  test.each(["/missing.js", "/remotes/charts/missing", "/api/quiniela/missing", "/api", "/site.json"])(
    "that is not there, such as %s, is a 404 and not the shell",
    async (path) => {
      expect((await request(path)).status).toBe(404);
    },
  );
});

describe("a page", () => {
  test.each(["/", "/jornadas", "/jornadas/abc"])("at %s preloads the jornadas remote", async (path) => {
    const html = await page(path);
    expect(registryIn(html)).toEqual(BUILT_IN);
    expect(preloadsIn(html)).toEqual([
      [builtIn("jornadas"), 'as="fetch" crossorigin'],
      ["/remotes/jornadas/entry.js", 'as="script"'],
      ["/remotes/jornadas/page.css", 'as="style"'],
    ]);
  });

  test.each(["/admin", "/perfil", "/graficos", "/index.html"])("at %s preloads nothing", async (path) => {
    const html = await page(path);
    expect(registryIn(html)).toEqual(BUILT_IN);
    expect(preloadsIn(html)).toEqual([]);
  });
});

describe("remotes.json", () => {
  const file = () => join(rig.dataFolder, "remotes.json");
  const registry = async () => (await request("/remotes.json")).json();
  afterEach(() => rm(file()));

  test("moves a remote with no restart, and its address stays text in the page", async () => {
    const charts = `${rig.url}/moved/$&"</script>/mf-manifest.json`;
    await writeFile(file(), `\uFEFF${JSON.stringify({ charts })}`);

    expect(await registry()).toEqual({ ...BUILT_IN, charts });
    expect((await request("/remotes.json")).headers.get("Cache-Control")).toBe("no-store");
    const html = await page("/grafico");
    expect(registryIn(html)).toEqual({ ...BUILT_IN, charts });
    expect(preloadsIn(html)).toEqual([
      [`${rig.url}/moved/$&#38;&#34;&#60;/script>/mf-manifest.json`, 'as="fetch" crossorigin'],
    ]);
  });

  test("is followed by the portal's policy, which admits no other origin and no inline code", async () => {
    const policy = async () => (await request("/reglas")).headers.get("Content-Security-Policy").split("; ");
    const strict = ["default-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"];
    expect(await policy()).toEqual(expect.arrayContaining([...strict, "script-src 'self'"]));

    const origin = "https://static.example.com:8443";
    const moves = { charts: `${origin}/a;b/m.json`, admin: `${origin}/m.json`, standings: "/m.json" };
    await writeFile(file(), JSON.stringify(moves));
    const admitted = ["script", "style", "connect"].map((kind) => `${kind}-src 'self' ${origin}`);
    expect(await policy()).toEqual(expect.arrayContaining([...strict, ...admitted]));
    const lax = (await policy()).filter((directive) => /unsafe|\*|data:|blob:/.test(directive));
    expect(lax).toEqual([`img-src 'self' ${origin} data:`, "worker-src 'self' blob:"]);
  });

  const labels = { ca: "Xat", es: "Chat", en: "</script>" };
  const chat = { manifest: "https://chat.example.com/mf-manifest.json", path: "/xat", labels };
  const pagesIn = (html) => JSON.parse(/id="pages">(.*?)<\/script>/.exec(html)[1]);

  test("adds a remote, which only the addresses below its path preload", async () => {
    await writeFile(file(), JSON.stringify({ chat, charts: { labels } }));
    expect(await registry()).toEqual({ ...BUILT_IN, chat: chat.manifest });
    for (const path of ["/xat", "/xat/ana.puig"]) {
      expect(preloadsIn(await page(path))).toEqual([[chat.manifest, 'as="fetch" crossorigin']]);
    }
    const other = await request("/xats");
    expect(other.headers.get("Content-Security-Policy")).toContain(
      "script-src 'self' https://chat.example.com;",
    );
    const html = await other.text();
    expect(preloadsIn(html)).toEqual([]);
    expect(pagesIn(html).slice(2)).toMatchObject([
      { key: "charts", path: "/grafico", labels, pastSeasons: true },
      { key: "admin", adminOnly: true },
      { key: "chat", path: "/xat", labels },
    ]);
  });

  test.each([
    ["a", { path: "/jornadas/xat" }, "cannot have the path /jornadas/xat, since /jornadas is taken"],
    ["b", { path: "/xat" }, "cannot have the path /xat, since /xat is taken"],
    ["c", { path: "/perfil" }, "cannot have the path /perfil, since /perfil is taken"],
    ["d", { path: "/api" }, "cannot have the path /api, since /api is taken"],
    ["e", { path: "/" }, 'must have a "path" such as "/xat"'],
    ["f", { labels: { ca: "Xat", en: "Chat" } }, 'must have "labels" with "es"'],
    ["g", { manifest: undefined }, 'must have as its "manifest" an http(s) URL'],
    ["h", { icon: "chat.svg" }, 'must have as its "icon" the data of an SVG path'],
    ["i", { adminOnly: "yes" }, 'must have true or false as its "adminOnly"'],
    ["j", { adminsOnly: true }, 'has "adminsOnly", which is no setting'],
    ["__proto__", {}, "must be named with a letter"],
    ["charts", {}, 'is built in, so its "path" cannot change'],
  ])("skips only the entry %s, with %j, and says why", async (key, fault, problem) => {
    const entries = { chat, [key]: { ...chat, path: "/other", ...fault }, admin: "/m.json" };
    await writeFile(file(), JSON.stringify(entries));
    expect(await registry()).toEqual({ ...BUILT_IN, chat: chat.manifest, admin: "/m.json" });
    await expect.poll(rig.output).toContain(`"${key}" ${problem}`);
  });

  test.each([
    [
      '{ "jornadas": "https://*;script-src/m.json" }',
      '"jornadas" must be an http(s) URL or an absolute path',
    ],
    ["{ charts", "it is not valid JSON"],
    ["[]", "it must be an object"],
    ['{ "chart": "/a.json" }', '"chart" is not one of jornadas, standings, charts, admin'],
    ['{ "charts": "charts/mf-manifest.json" }', '"charts" must be an http(s) URL or an absolute path'],
    ['{ "admin": 7 }', '"admin" must be an http(s) URL or an absolute path'],
  ])("holding %s is reported once, and the built-in remotes serve", async (text, problem) => {
    await writeFile(file(), text);
    expect(await registry()).toEqual(BUILT_IN);
    expect(registryIn(await page("/"))).toEqual(BUILT_IN);
    await expect.poll(rig.output).toContain(problem);
    expect(rig.output().split(problem)).toHaveLength(2);
  });
});
