import type { Page } from "@playwright/test";
import { memberId } from "@quiniela/test-rig";
import { buttonIn } from "../form-controls";
import { steps, tick, type Write } from "./write";

const ofMember = (name: string, action: string) => (page: Page) =>
  buttonIn(page.getByRole("group", { name: `Account: ${name}`, exact: true }), action);
const roleOf = (name: string, role: string) => (page: Page) =>
  page.getByRole("group", { name: `Roles: ${name}` }).getByLabel(role);
const tickAna = (page: Page) => page.getByRole("dialog").getByRole("checkbox", { name: "Ana Puig" }).check();

/** It ends with Núria no longer an admin. */
export const MEMBERS: readonly Write[] = [
  {
    sends: { changeRoles: "PATCH users/records/*" },
    async given({ ana, page }) {
      const url = await page.evaluate(() =>
        Object.assign(document.createElement("canvas"), { width: 150 }).toDataURL("image/jpeg"),
      );
      await ana.collection("users").update(memberId(ana), { nickname: "La Jefa" });
      await ana.send(`/api/quiniela/members/${memberId(ana)}/picture`, { method: "POST", body: { url } });
    },
    at: "/admin/members",
    button: roleOf("Ana Puig", "Admin"),
    says: "Ana Puig: role saved.",
    logs: ["roles_changed"],
  },
  {
    sends: { removePicture: "DELETE members/*/picture" },
    reach: steps("Remove picture"),
    button: "Remove picture",
    unsays: "Remove picture",
    logs: ["picture_removed"],
  },
  {
    sends: { removeNickname: "PATCH users/records/*" },
    reach: steps("Remove nickname"),
    button: "Remove nickname",
    unsays: "La Jefa",
    logs: ["nickname_removed"],
  },
  {
    sends: { addMember: "POST members" },
    reach: steps("Add by name", { "First name": "Ana" }),
    button: "Add",
    says: "Ana is in the pool.",
    logs: ["member_added"],
  },
  {
    sends: { mergeMembers: "POST members/*/merge" },
    async reach(page) {
      await ofMember("Ana", "Merge")(page).click();
      await page.getByRole("radio", { name: "Ana Puig" }).check();
    },
    button: "Merge",
    says: "They are now one member.",
    logs: ["members_merged"],
  },
  {
    sends: { createAccessLink: "POST members/*/link" },
    reach: (page) => ofMember("Laia", "Link to join")(page).click(),
    button: "Make the link",
    says: "It works once",
    logs: ["claim_link_made"],
  },
  {
    sends: { removeMember: "DELETE users/records/*" },
    at: "/admin/members",
    button: ofMember("Laia", "Remove"),
    says: "Laia has been removed.",
    logs: ["member_removed"],
  },
  {
    sends: { undoDeletion: "POST deletions/*/undo" },
    button: "Restore: Laia",
    says: "Laia is back",
    logs: ["member_restored"],
  },
  {
    sends: { setGroup: "PATCH groups" },
    at: "/admin/members",
    async reach(page) {
      await steps("Set groups")(page);
      await tickAna(page);
      await page.getByLabel("Group", { exact: true }).fill("Sales");
    },
    button: "Put in the group",
    says: "1 member is now in “Sales”.",
    logs: ["group_set"],
  },
  {
    sends: { setGroup: "PATCH groups" },
    reach: tickAna,
    button: "Remove from group",
    says: "1 member is now in no group.",
    logs: ["group_set"],
  },
  {
    sends: { requireInvitation: "PATCH registration" },
    at: "/admin/members",
    reach: steps("Invitations"),
    button: tick("Only people with an invitation"),
    says: "A link lets in anyone who has it",
    logs: ["registration_closed"],
  },
  {
    sends: { createInvitation: "POST invitations" },
    reach: steps({ "Who is the link for?": "Cousins" }),
    button: "Make a link",
    says: "Cousins",
    logs: ["invitation_created"],
  },
  {
    sends: { withdrawInvitation: "DELETE invitations/*" },
    button: "Withdraw: Cousins",
    unsays: "Cousins",
    logs: ["invitation_withdrawn"],
  },
  {
    sends: { changeRoles: "PATCH users/records/*" },
    at: "/admin/members",
    reach: (page) => roleOf("Núria", "Admin")(page).click(),
    button: "Stop being an admin",
    says: "Núria Puig: role saved.",
    logs: ["roles_changed"],
  },
];
