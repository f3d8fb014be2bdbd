// The page as an export, away from `noughts serve`.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test } from "@playwright/test";
import { noughts } from "./programs.js";

export const site = new URL("../../site/", import.meta.url);
export const wasm = `pkg/${readdirSync(new URL("pkg", site)).find((name) => /^play.*wasm$/.test(name))}`;

export function exported(...options) {
  const folder = test.info().outputPath("site");
  execFileSync(noughts, ["export", folder, ...options]);
  return folder;
}

/** A bare static host with the site in a subfolder. It can pass the site off as a later release, send the page for a `missing` file, alter files of one type, or serve another site `instead`, with that status for all but its page. */
export async function staticHost(folder) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const built = wasm.match(/-(\w+)\./)[1];
  const host = { release: built, asked: [] };
  const server = createServer(({ url }, response) => {
    const path = url.replace(/^\/games\/noughts\/?/, "").replace(`-${host.release}.`, `-${built}.`) || "index.html";
    host.asked.push(path);
    try {
      if (host.instead) return void response.writeHead(path === "index.html" ? 200 : host.instead, { "content-type": "text/html" }).end("<h1>Another site</h1>");
      if (!url.startsWith("/games/noughts")) throw new Error("outside the folder");
      const file = readFileSync(`${folder}/${path.endsWith(host.missing) ? "index.html" : path}`);
      response.setHeader("content-type", types[extname(path)] ?? "application/octet-stream");
      response.write(/\.(html|js|css)$/.test(path) ? String(file).replaceAll(built, host.release) : file);
      response.end(host.altered?.includes(extname(path)) ? "\n" : "");
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/games/noughts/`, stop });
}

export const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
