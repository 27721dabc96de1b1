declare const $app: App;

/** The absolute path of the folder that holds `main.pb.js`. */
declare const __hooks: string;

/** The runtime's own `require`, which the bundler leaves alone under this name. */
declare function __non_webpack_require__(path: string): unknown;

declare const $apis: {
  bodyLimit(bytes: number): object;
  gzip(): unknown;
  skipSuccessActivityLog(): unknown;
};

declare const $os: {
  getenv(name: string): string;
  readFile(path: string): unknown;
  writeFile(path: string, text: string, mode: number): void;
  removeAll(path: string): void;
  readDir(path: string): { name(): string }[];
  stat(path: string): { modTime(): { string(): string } };
  exit(code: number): never;
};

interface HttpReply {
  readonly statusCode: number;
  readonly headers: Readonly<Partial<Record<string, readonly string[]>>>;
  readonly body: unknown;
}

/** `timeout` is in seconds. It throws if no reply comes. */
declare const $http: {
  send(request: { url: string; method: string; body: string; timeout: number }): HttpReply;
};

declare const $filepath: { join(...parts: string[]): string };

declare const $security: {
  sha256(text: string): string;
  equal(a: string, b: string): boolean;
  randomString(length: number): string;
  randomStringByRegex(pattern: string): string;
};

declare const Buffer: {
  from(text: string, encoding: "base64" | "utf8"): Uint8Array & { toString(encoding?: "base64"): string };
};

declare const console: { error(line: string): void };

declare function routerAdd(method: string, path: string, source: string, ...middlewares: unknown[]): void;
declare function routerUse(middleware: unknown): void;
declare function cronAdd(id: string, schedule: string, source: string): void;
declare function onBackupCreate(source: string): void;
declare function migrate(up: (app: App) => void): void;
declare function unmarshal(data: object, target: object): void;
declare function sleep(milliseconds: number): void;

/** Reads bytes or a stream as UTF-8, and anything else of Go's as JSON. */
declare function toString(value: unknown, maxBytes?: number): string;
