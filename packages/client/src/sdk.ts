import type PocketBase from "pocketbase";

/** All of the SDK's client that the portal's build keeps. */
export type Sdk = Pick<PocketBase, "authStore" | "buildURL" | "send">;
