// The part of PocketBase's JavaScript API that this server uses: https://pocketbase.io/jsvm/

interface App {
  dataDir(): string;
  concurrentDB(): Database;
  nonconcurrentDB(): Database;
  isTransactional(): boolean;
  runInTransaction(work: (tx: App) => void): void;
  findCollectionByNameOrId(name: string): Collection;
  findCachedCollectionByNameOrId(name: string): Collection;
  findRecordById(collection: string, id: string): StoredRecord;
  findAuthRecordByToken(token: string, type: "auth"): StoredRecord;
  save(model: StoredRecord | Collection | Settings): void;
  saveNoValidate(record: StoredRecord): void;
  delete(record: StoredRecord): void;
  validate(record: StoredRecord): void;
  readonly rootCmd: { addCommand(command: Command): void };
  createBackup(context: Context, name: string): void;
  settings(): Settings;
  store(): Store;
  onServe(): { bindFunc(handler: (event: ServeEvent) => void): void };
}

interface Database {
  /** Its pool of connections. A transaction has none. */
  db(): { setMaxOpenConns(count: number): void; setConnMaxIdleTime(nanoseconds: number): void };
  newQuery(sql: string): Query;
}

interface Query {
  prepare(): Query;
  bind(params: object): Query;
  all(rows: object[]): void;
  one(row: object): void;
  execute(): { rowsAffected(): number };
}

/** Memory that all runtimes share. The callbacks run under a lock that the whole server needs. */
interface Store {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  remove(key: string): void;
  getOrSet(key: string, create: () => unknown): unknown;
  setFunc(key: string, update: (old: unknown) => unknown): void;
}

/** PocketBase's `Record`, whose name TypeScript has already taken. */
interface StoredRecord {
  readonly id: string;
  collection(): Collection;
  original(): StoredRecord;
  isSuperuser(): boolean;
  tokenKey(): string;
  refreshTokenKey(): void;
  newAuthToken(): string;
  validatePassword(password: string): boolean;
  ignoreEmailVisibility(ignore: boolean): StoredRecord;
  getString(field: string): string;
  getBool(field: string): boolean;
  set(field: string, value: unknown): void;
  setRaw(field: string, value: unknown): void;
  ignoreUnchangedFields(ignore: boolean): void;
}

declare const Record: new (collection: Collection) => StoredRecord;

declare class Collection {
  constructor(definition: object);
  readonly id: string;
  readonly name: string;
  readonly authToken: { readonly secret: string };
  readonly oauth2: { readonly enabled: boolean };
  readonly fields: {
    addMarshaledJSON(json: string): void;
    removeByName(name: string): void;
    getByName(name: string): object;
  };
  addIndex(name: string, isUnique: boolean, columns: string, where: string): void;
}

interface Settings {
  readonly meta: { appName: string; appURL: string };
  readonly backups: { cron: string; cronMaxKeep: number; readonly s3: { enabled: boolean } };
  readonly batch: { enabled: boolean; maxRequests: number; timeout: number };
  readonly rateLimits: { enabled: boolean; rules: RateLimitRule[] };
  readonly trustedProxy: { headers: string[] };
}

interface RateLimitRule {
  readonly label: string;
  readonly maxRequests: number;
  /** In seconds. */
  readonly duration: number;
}

interface RealtimeClient {
  id(): string;
  get(key: "auth"): StoredRecord | null;
  discard(): void;
  isDiscarded(): boolean;
  hasSubscription(topic: string): boolean;
  send(message: SubscriptionMessage): void;
}

declare class SubscriptionMessage {
  constructor(message: { name: string; data: string });
}

/** Go's `context.Context`. A new one never ends. */
declare class Context {
  err(): unknown;
}

/** A subcommand of the server's binary. */
declare class Command {
  constructor(definition: { use: string; run: (command: Command, args: string[]) => void });
  outOrStdout(): { write(text: string): void };
}

declare const DynamicModel: new <Shape extends object>(shape: Shape) => Shape;

declare function arrayOf<Row>(model: Row): Row[];
