// Keeps one whole release for use offline. The build fills in the release's name and its checksums.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies in different folders of one host share its caches.
const PREFIX = `noughts ${worker.registration.scope} `;
const CACHE = `${PREFIX}RELEASE`;
/** @type {Record<string, string>} */
const INTEGRITY_BY_FILE = {/* checksums */};

/** These are kept once Four in a Row has been chosen. @param {string} file */
const isOfFour = (file) => /\/(split_four|solver|book)-/.test(file);

// The game plays without these, so one that is missing or altered stops nothing.
const EXTRAS = ["icon.svg", "icon-192.png", "manifest.webmanifest"];

/** @param {string} file @param {string} [integrity] */
async function download(file, integrity) {
  const response = await fetch(file, { integrity, cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A browser refuses a stored page that came through a redirect.
  return new Response(await response.blob(), { headers: response.headers });
}

// A host can be halfway through an upload. Then this fails, and a later visit tries again.
async function install() {
  const files = [["./", ""], ...Object.entries(INTEGRITY_BY_FILE).filter(([file]) => !isOfFour(file))];
  const responses = await Promise.all(files.map(([file, integrity]) => download(file, integrity)));
  for (const [place, [file, integrity]] of files.entries()) {
    // A host may rewrite the page, the scripts and the styles, so each is known by the release that it names.
    const sign = file === "./" ? /RELEASE/ : /[.-]release\s*[=:]\s*\WRELEASE/;
    if (!integrity && !sign.test(await responses[place].clone().text())) throw new Error(`${file} is of another release`);
  }

  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file], place) => cache.put(file, responses[place])));
  await Promise.allSettled(EXTRAS.map(async (file) => cache.put(file, await download(file))));
  if (await hadFour()) await keepFour();
  await worker.skipWaiting();
}

async function hadFour() {
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(own.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().some((request) => isOfFour(new URL(request.url).pathname));
}

// The book keeps its name from one release to the next, and so is not fetched again.
async function keepFour() {
  const cache = await caches.open(CACHE);
  for (const [file, integrity] of Object.entries(INTEGRITY_BY_FILE).filter(([file]) => isOfFour(file))) {
    if (await cache.match(file, { ignoreVary: true })) continue;
    await cache.put(file, (await caches.match(file, { ignoreVary: true })) ?? (await download(file, integrity)));
  }
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The release before this one stays, for a tab that is still loading it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

// Something else may now be served at this address, and the worker would hide it for ever.
/** @param {FetchEvent} visit */
async function retireIfGone({ request, resultingClientId }) {
  // With no network, or a host in trouble, the copy is still wanted.
  const response = await fetch(worker.location.href, { cache: "no-store" }).catch(() => undefined);
  if (response?.status !== 404 && response?.status !== 410) return;
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all([worker.registration.unregister(), ...own.map((name) => caches.delete(name))]);
  const page = /** @type {WindowClient | undefined} */ (await worker.clients.get(resultingClientId));
  // With its fragment, the address would not be loaded again.
  await page?.navigate(request.url.split("#")[0]);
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
worker.addEventListener("message", (event) => event.waitUntil(keepFour()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(retireIfGone(event));
});
