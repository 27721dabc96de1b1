interface HttpHeaders {
  get(name: string): string;
  set(name: string, value: string): void;
  add(name: string, value: string): void;
}

interface HttpRequest {
  readonly url: { query(): { get(name: string): string } };
  readonly header: HttpHeaders;
  readonly body: unknown;
  pathValue(name: string): string;
}

interface HttpResponse {
  header(): HttpHeaders;
}

interface HttpProtocols {
  setHTTP1(isOn: boolean): void;
  setUnencryptedHTTP2(isOn: boolean): void;
}

interface HttpServer {
  /** An object that is assigned to one of these becomes Go's own struct. */
  protocols: object;
  http2: { maxConcurrentStreams: number };
  readonly handler: { serveHTTP(response: HttpResponse, request: HttpRequest): void };
}

interface ServeEvent {
  readonly app: App;
  readonly server: HttpServer;
  installerFunc: null;
  next(): void;
}

interface RequestEvent {
  readonly app: App;
  readonly auth: StoredRecord | null;
  readonly request: HttpRequest;
  readonly response: HttpResponse;
  requestInfo(): { readonly body: Readonly<Record<string, unknown>> };
  realIP(): string;
  string(status: number, body: string): void;
  noContent(status: number): void;
  redirect(status: number, url: string): void;
}

/** A request that one of PocketBase's own routes is about to carry out, which `next` lets it do. */
interface HookEvent {
  app: App;
  readonly auth: StoredRecord | null;
  readonly requestEvent: RequestEvent;
  next(): void;
}

interface RecordEvent extends HookEvent {
  record: StoredRecord;
}

interface SignInEvent extends HookEvent {
  readonly identity: string;
  record: StoredRecord | null;
}

interface ProviderEvent extends HookEvent {
  /** `email` is empty unless the provider has verified it. `rawUser` has every claim. */
  readonly oAuth2User: { readonly id: string; readonly email: string; readonly rawUser: unknown };
  readonly createData: Readonly<Record<string, unknown>> | null;
}

interface SubscribeEvent extends HookEvent {
  readonly client: RealtimeClient;
  readonly subscriptions: readonly string[];
}

/** A record's write has been committed, whoever made it. `next` sends its realtime event. */
interface CommitEvent {
  readonly app: App;
  readonly record: StoredRecord;
  next(): void;
}

/** A mail that PocketBase is about to send, and does not unless told to go on. */
interface MailEvent {
  readonly app: App;
  readonly record: StoredRecord;
}

interface HookEvents {
  onRecordsListRequest: HookEvent;
  onRecordViewRequest: RecordEvent;
  onRecordCreateRequest: RecordEvent;
  onRecordUpdateRequest: RecordEvent;
  onRecordDeleteRequest: RecordEvent;
  onRecordAfterCreateSuccess: CommitEvent;
  onRecordAfterUpdateSuccess: CommitEvent;
  onRecordAfterDeleteSuccess: CommitEvent;
  onRecordAuthWithPasswordRequest: SignInEvent;
  onRecordAuthWithOAuth2Request: ProviderEvent;
  onRecordRequestEmailChangeRequest: RecordEvent;
  onMailerRecordPasswordResetSend: MailEvent;
  onMailerRecordVerificationSend: MailEvent;
  onRealtimeSubscribeRequest: SubscribeEvent;
  onBatchRequest: HookEvent;
}

declare class ApiError extends Error {
  constructor(status: number, message?: string, cause?: unknown);
  readonly status: number;
  data: object;
  rawData(): unknown;
}
