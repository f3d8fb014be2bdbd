// Drives WebKitGTK, the nearest thing to Safari on Linux, over the WebDriver protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function inWebKit(use) {
  const port = await freePort();
  // Its sandbox cannot start in a container.
  const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: process.getuid() === 0 ? "1" : undefined };
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1280x900x24", process.env.WEBKIT_DRIVER, `--port=${port}`], { env, detached: true, stdio: "ignore" });
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}, ${value.message}`);
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    const session = `/session/${(await send("/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 15_000 } } } })).sessionId}`;
    const find = async (value) => Object.values(await send(`${session}/element`, { using: "css selector", value }))[0];
    await use({
      open: (url) => send(`${session}/url`, { url }).then(() => find("h1")),
      click: async (selector) => send(`${session}/element/${await find(selector)}/click`, {}),
      text: (selector) => send(`${session}/execute/sync`, { script: "return document.querySelector(arguments[0])?.textContent", args: [selector] }),
    });
  } finally {
    process.kill(-driver.pid);
  }
}
