import type { IncomingMessage } from "node:http";
import { BUSY, TOO_LARGE } from "../http/rejection";

/** The most bytes that a request's body can turn out to have. One that announces too many is refused unread. */
export function mostBytes({ headers }: IncomingMessage, limit: number): number {
  const bytes = headers["transfer-encoding"] ? limit : Number(headers["content-length"] ?? 0);
  if (bytes > limit) throw TOO_LARGE;
  return bytes;
}

/** Resolves the moment that the last byte has come. Past the limit it rejects, and the rest is thrown away. */
export function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    if (request.destroyed) reject(BUSY);
    request
      .on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > limit) reject(TOO_LARGE);
        else chunks.push(chunk);
      })
      .on("end", () => resolve(Buffer.concat(chunks.splice(0))))
      .on("error", reject);
  });
}
