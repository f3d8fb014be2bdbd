// Keeps one whole release for use offline. The build writes the release's name into this file.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies in different folders of one host share its caches.
const PREFIX = `noughts ${worker.registration.scope} `;
const CACHE = `${PREFIX}65f37010c7`;
const FILES = [
  "pkg/noughts-65f37010c7.css",
  "pkg/noughts-65f37010c7.js",
  "pkg/noughts-65f37010c7.wasm",
  "manifest.webmanifest",
  "icon.svg",
  "icon-192.png",
];

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // A host can be halfway through an upload. The browser tries again on a later visit.
  if (!(await page.clone().text()).includes("65f37010c7")) throw new Error("the page is of another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The release before this one stays, for a tab that is still loading it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const kept =
    (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ??
    (address.includes("/pkg/") ? await caches.match(address, { ignoreVary: true }) : undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
