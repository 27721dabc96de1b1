import { connect, memberId, PASSWORD, signIn } from "@quiniela/test-rig";
import { choosePicture, route, type Scene, steps, type Write } from "./write";

const account = ({ nuria }: Scene) => nuria.collection("users").getOne(memberId(nuria));
const hasPicture = async (scene: Scene) => [Boolean((await account(scene)).picture)];

async function isShownCalendarStored(scene: Scene): Promise<boolean[]> {
  const { calendarUrl } = (await route("reminders")(scene)) as { calendarUrl: string };
  return [calendarUrl === (await scene.page.getByLabel("Your private calendar link").first().inputValue())];
}

async function signsIn({ rig }: Scene, email: string): Promise<unknown> {
  return (await signIn(rig.url, { email, password: "another" })).authStore.record;
}

/** What any member writes, apart from predictions and answers, which have the outbox. */
export const PROFILE: readonly Write[] = [
  {
    sends: { saveProfile: "PATCH users/records/*" },
    at: "/perfil",
    reach: steps({ Nickname: "Nuri" }),
    button: "Save profile",
    says: "Profile updated.",
    logs: [],
    stores: [account, { nickname: "Nuri" }],
  },
  {
    sends: { setOwnPicture: "POST members/*/picture" },
    reach: choosePicture,
    button: "Save picture",
    says: "Picture saved.",
    logs: [],
    stores: [hasPicture, [true]],
  },
  {
    sends: { removeOwnPicture: "DELETE members/*/picture" },
    button: "Remove picture",
    says: "Picture removed.",
    logs: [],
    stores: [hasPicture, [false]],
  },
  {
    sends: { makeDeviceCode: "POST device/code" },
    button: "Get a code",
    says: "Scan it with the other device",
    logs: [],
    stores: [
      async ({ page, rig }) => {
        const code = await page.locator("p[translate=no]").innerText();
        return rig.admin.send("/api/quiniela/device/check", { method: "POST", body: { code } });
      },
      { firstName: "Núria" },
    ],
  },
  {
    sends: { makeCalendarLink: "POST calendar" },
    button: "Get my calendar link",
    says: "Your private calendar link",
    logs: [],
    stores: [isShownCalendarStored, [true]],
  },
  {
    sends: { renewCalendarLink: "POST calendar" },
    reach: steps("Renew the link"),
    button: "Renew the link",
    unsays: "The current link will stop working",
    logs: [],
    stores: [isShownCalendarStored, [true]],
  },
  {
    sends: { changePassword: "PATCH users/records/*", signInAgain: "POST users/auth-with-password" },
    async reach(page) {
      await steps({ "Current password": PASSWORD, "Confirm new password": "another" })(page);
      await page.getByLabel("New password", { exact: true }).fill("another");
    },
    button: "Change password",
    says: "Password updated.",
    logs: [],
    stores: [(scene) => signsIn(scene, "nuria@example.com"), { firstName: "Núria" }],
  },
  {
    sends: { addCredentials: "POST credentials" },
    async given({ rig, page }) {
      const post = (path: string, body = {}) =>
        rig.admin.send(`/api/quiniela/${path}`, { method: "POST", body });
      const { id } = await post("members", { firstName: "Pau" });
      const token = new URL((await post(`members/${id}/link`)).url).hash.slice(1);
      const entered = await connect(rig.url).send("/api/quiniela/access", {
        method: "POST",
        body: { token, language: "en" },
      });
      await page.goto("/api/health");
      await page.evaluate((auth) => localStorage.setItem("pocketbase_auth", auth), JSON.stringify(entered));
      await page.goto("/perfil");
    },
    async reach(page) {
      await page.getByLabel("Email", { exact: true }).fill("pau@example.com");
      await page.getByLabel("Password", { exact: true }).fill("another");
    },
    button: "Add email and password",
    says: "You can now log in with your email and password.",
    logs: [],
    stores: [(scene) => signsIn(scene, "pau@example.com"), { firstName: "Pau" }],
  },
];
