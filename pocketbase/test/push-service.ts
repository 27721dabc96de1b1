import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:https";
import ece from "http_ece";
import { afterAll } from "vitest";
import { CERTIFICATE, trustForFile } from "./certificate";

/** A stand-in for a browser's push service, for a whole file. It checks each signature and decrypts each message. */
export async function pushServiceForFile() {
  const devices = new Map();
  const server = createServer(CERTIFICATE, (request, response) => void take(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => server.close().closeAllConnections());
  const origin = `https://127.0.0.1:${server.address().port}`;

  async function take(request, response) {
    const device = devices.get(origin + request.url);
    const body = Buffer.concat(await request.toArray());
    device.requests++;
    if (!isSignedBy(device.publicKey, request.headers.authorization, origin))
      return response.writeHead(403).end();
    if (device.answer) return device.answer(response);
    const { curve: privateKey, address } = device;
    const text = ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret: address.keys.auth });
    device.pushes.push({ ...JSON.parse(text), ttl: Number(request.headers.ttl) });
    return response.writeHead(201).end();
  }

  return {
    env: { ...trustForFile(), QUINIELA_PUSH_SERVICE: origin },
    /** Subscribes as a browser does, to what one key signs. Set the device's `answer` to reply in its place. */
    addDevice(publicKey) {
      const curve = createECDH("prime256v1");
      const keys = { p256dh: curve.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
      const address = { endpoint: `${origin}/${devices.size}`, keys };
      const device = { address, curve, publicKey, pushes: [], requests: 0 };
      devices.set(address.endpoint, device);
      return device;
    },
  };
}

/** By RFC 8292. */
function isSignedBy(publicKey, authorization, origin) {
  const [, header, claims, signature, named] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization);
  const [x, y] = [1, 33].map((at) => Buffer.from(publicKey, "base64url").toString("base64url", at, at + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  return (
    named === publicKey &&
    JSON.parse(Buffer.from(claims, "base64url")).aud === origin &&
    verify(
      "sha256",
      Buffer.from(`${header}.${claims}`),
      { key, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, "base64url"),
    )
  );
}
