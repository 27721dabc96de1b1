import { OUTSIDE_LIMITS, type OutsideFailure } from "@quiniela/api/internal";

interface Fetched {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Buffer;
}

/**
 * Gets an address of another service. A redirect is a reply like any other, so the headers go to that address
 * alone. The size is counted after decompression, and the connection is dropped at the limit.
 */
export async function fetchBounded(
  url: string,
  headers: Record<string, string>,
): Promise<Fetched | { readonly failure: OutsideFailure }> {
  try {
    const signal = AbortSignal.timeout(OUTSIDE_LIMITS.seconds * 1000);
    const reply = await fetch(url, { headers, redirect: "manual", signal });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of (reply.body ?? []) as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      if (bytes > OUTSIDE_LIMITS.bytes) return { failure: "too_large" };
      chunks.push(chunk);
    }
    return { status: reply.status, headers: reply.headers, body: Buffer.concat(chunks) };
  } catch {
    return { failure: "unreachable" };
  }
}
