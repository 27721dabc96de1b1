import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { KeyedWrite } from "@quiniela/api/internal";
import type { Arrived } from "./upstream";

const CIPHER = "aes-256-gcm";

/** All that comes of an `Idempotency-Key`. The key itself is never stored, so the data alone opens no reply. */
export interface Key {
  readonly write: KeyedWrite;
  readonly seal: (text: string) => string;
  readonly unseal: (sealed: string) => string;
}

export function openKey(key: string, arrived: Arrived, member: string | undefined): Key {
  const { method, url, headers } = arrived.request;
  const digest = (text: string, bytes: Buffer | string = "") =>
    createHmac("sha256", key).update(text).update(bytes).digest("hex");

  const request = digest(`request ${method} ${url}\n`, contentOf(arrived));
  const twin = digest(`twin ${request} ${headers.authorization ?? ""}`);
  const secret = Buffer.from(digest(`secret ${request}`), "hex");
  return {
    write: { name: member ? digest(`name ${member}`) : twin, twin, request, owner: member ?? "" },
    seal(text) {
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, secret, nonce);
      const sealed = Buffer.concat([cipher.update(text), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64");
    },
    unseal(sealed) {
      const bytes = Buffer.from(sealed, "base64");
      const cipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, 12)).setAuthTag(
        bytes.subarray(12, 28),
      );
      return Buffer.concat([cipher.update(bytes.subarray(28)), cipher.final()]).toString();
    },
  };
}

/** A form, which is how the SDK sends a batch, has a new boundary each time. */
function contentOf({ request, body }: Arrived): Buffer {
  const [, boundary] = /boundary="?([^";]+)/.exec(request.headers["content-type"] ?? "") ?? [];
  return boundary ? Buffer.from(body.toString("latin1").replaceAll(boundary, ""), "latin1") : body;
}
