export type { Credentials, Profile } from "./auth";
export { CallError } from "./call-error";
export { type Connection, connect } from "./connect";
export { newKey } from "./new-key";
export type { OpenReplica } from "./open-replica";
export { isSameChoice } from "./outbox/draft";
export type { OpenOutbox } from "./outbox/open-outbox";
export type { DeviceStorage } from "./replica/memory";
