import { memberId, type Rig } from "@quiniela/test-rig";
import { patch, post, type Regulars } from "./moves";
import { logoOf, PICTURE } from "./pictures";

/** What the organiser chooses for the whole pool. It ends open registration. */
export async function setUpPool({ admin }: Rig, { ana, nuria }: Regulars): Promise<void> {
  await patch(admin, "identity", { name: "La Porra", language: "es", accent: "#0b6b4a", welcome: "¡Hola!" });
  await post(admin, "identity/logo", { urls: { 96: logoOf(96), 192: logoOf(192), 512: logoOf(512) } });
  await patch(admin, "house-rules", { text: "10 € each.\nThe last one cooks." });
  await patch(admin, "payments", { isTracked: true, paid: { [memberId(ana)]: true } });
  await post(admin, "teams", {
    name: "Norte",
    facts: { shortName: "Nord", code: "NRD", colours: ["#0000ff", "#ffcc00"] },
  });
  await post(admin, "teams", { name: "Azul", facts: { country: "FRA" } });

  await patch(admin, "groups", { group: "Uphill", memberIds: [ana, admin].map(memberId) });
  await patch(admin, "groups", { group: "Downhill", memberIds: [memberId(nuria)] });
  await admin.send("/api/quiniela/invitations", {
    method: "POST",
    body: { name: "Cousins", group: "Downhill" },
    headers: { "Idempotency-Key": "an-invented-key" },
  });
  await patch(admin, "registration", { needsInvitation: true });
}

/** What members choose for themselves. No device takes notifications, since a later test would send them. */
export async function setUpProfiles({ admin }: Rig, { ana, nuria }: Regulars): Promise<void> {
  await nuria.collection("users").update(memberId(nuria), { nickname: "La Jefa" });
  await post(nuria, `members/${memberId(nuria)}/picture`, { url: PICTURE });
  await post(admin, `members/${memberId(nuria)}/link`);
  await post(ana, "device/code");
  await post(ana, "calendar");
  await patch(ana, "reminders", { wantsMail: false });
}
