import assert from "node:assert/strict";
import { PASSWORD } from "@quiniela/test-rig";
import type { Product } from "../pool/product";
import type { Figures } from "../report/figures";
import { repeat, timed } from "../sampling";

const NEWCOMER = {
  email: "newcomer@example.com",
  firstName: "New",
  lastName: "Comer",
  password: PASSWORD,
  passwordConfirm: PASSWORD,
};

/** Someone registers, by turns while the table is private and while it is public, and is then removed. */
export async function registration(product: Product): Promise<Figures> {
  const { http, season } = product;

  async function register(isPublic: boolean, check?: (id: string) => Promise<void>): Promise<number> {
    await product.editSeason({ isPublic });
    const { ms, value } = await timed(() => http("POST /api/collections/users/records", { body: NEWCOMER }));
    const { id } = value.json<{ id: string }>();
    await check?.(id);
    await season.admin.collection("users").delete(id);
    return ms;
  }

  async function assertListed(id: string): Promise<void> {
    const rows = await product.readTable();
    assert(
      rows.some((row) => row.id === id),
      "The table lacks the newcomer.",
    );
  }

  const samples = await repeat(9, async () => ({
    hidden: await register(false),
    shown: await register(true),
  }));
  await register(true, assertListed);
  await product.readTable();
  return {
    privateRegistration: samples.map(({ hidden }) => hidden),
    publicRegistration: samples.map(({ shown }) => shown),
  };
}
