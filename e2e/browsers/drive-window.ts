import { once } from "node:events";
import { expect } from "@playwright/test";
import { execa } from "execa";
import { freePort } from "../src/free-port";

/** WebDriver's name for an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const PATIENCE_MS = 10_000;

/** A window of a browser that Playwright cannot drive. Elements are named by XPath, and waited for. */
export interface DrivenWindow {
  goto(url: string): Promise<void>;
  click(xpath: string): Promise<void>;
  /** Presses keys on whatever has the focus. */
  type(keys: string): Promise<void>;
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
}

/** Opens a window, as near to a phone's size as the browser allows, on a display of its own. */
export async function driveWindow(work: (window: DrivenWindow) => Promise<void>): Promise<void> {
  const display = execa("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x1024x24"], { reject: false });
  const [number] = (await once(display.stdout, "data")) as [Buffer];
  const port = await freePort();
  const driver = execa(process.env.QUINIELA_WEBDRIVER ?? "", [`--port=${port}`], {
    env: { DISPLAY: `:${String(number).trim()}`, TZ: "Europe/Madrid" },
    stdio: "ignore",
    reject: false,
  });
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: PATIENCE_MS });
    const { sessionId } = await send<{ sessionId: string }>("POST", `${address}/session`, {
      capabilities: { alwaysMatch: { timeouts: { implicit: PATIENCE_MS } } },
    });
    const session = `${address}/session/${sessionId}`;
    await send("POST", `${session}/window/rect`, { width: 390, height: 780 });
    await work(windowOf(session)).finally(() => send("DELETE", session));
  } finally {
    driver.kill();
    display.kill();
  }
}

function windowOf(session: string): DrivenWindow {
  const post = <Reply>(path: string, body: object) => send<Reply>("POST", `${session}/${path}`, body);
  return {
    goto: (url) => post("url", { url }),
    async click(xpath) {
      const found = await post<Record<typeof ELEMENT, string>>("element", { using: "xpath", value: xpath });
      await post(`element/${found[ELEMENT]}/click`, {});
    },
    type(keys) {
      const actions = keys
        .split("")
        .flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(await send<string>("GET", `${session}/screenshot`), "base64"),
  };
}

async function send<Reply>(method: string, url: string, body?: object): Promise<Reply> {
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = (await reply.json()) as { value: Reply };
  if (!reply.ok) throw new Error(`The browser refused ${JSON.stringify(body)}: ${JSON.stringify(value)}`);
  return value;
}
