export type { Credentials, Profile } from "./auth";
export { type Connection, connect } from "./connect";
export type { DeviceStorage } from "./pool/memory";
export type { OpenPool } from "./pool/open-pool";
