// The programs under test. `cargo xtask` says where they are.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { fileURLToPath } from "node:url";

export const noughts = process.env.NOUGHTS ?? fileURLToPath(new URL("../../target/debug/noughts", import.meta.url));

export const chromiumOptions = { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" };

/** Most tests need no window, and run in the lighter build where there is one. */
export const headlessOptions = { executablePath: process.env.HEADLESS_CHROMIUM ?? chromiumOptions.executablePath };

export const serve = (...options) => serveBy(noughts, options);

export async function serveBy(program, options = []) {
  const server = spawn(program, ["serve", "--no-open", ...(options.includes("--port") ? [] : ["--port", "0"]), ...options]);
  const stopped = once(server, "close");
  let greeting = "";
  for await (const [text] of on(server.stdout.setEncoding("utf8"), "data", { close: ["close"] })) {
    greeting += text;
    if (greeting.includes("Ctrl-C")) break;
  }
  return { greeting, url: greeting.match(/http:\S+/)[0], stop: () => (server.kill(), stopped) };
}
