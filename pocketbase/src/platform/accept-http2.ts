/** More than the door lets in. */
const MOST_STREAMS = 100_000;

/** Lets the door carry every event stream on one connection, where each would take a socket on both sides. */
export function acceptHttp2(server: HttpServer): void {
  server.http2 = { maxConcurrentStreams: MOST_STREAMS };
  server.protocols = {};
  const protocols = server.protocols as HttpProtocols;
  protocols.setHTTP1(true);
  protocols.setUnencryptedHTTP2(true);
}
