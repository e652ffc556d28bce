// Keeps one whole version of the app for use offline. The site builder fills in the first two values.
const VERSION = "$app";
const FILES = "$files".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE_PREFIX = `chalker ${SCOPE} `;
const CACHE = CACHE_PREFIX + VERSION;

async function install() {
  const page = await fetch(SCOPE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the host's page is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, new Request("manifest.webmanifest", { cache: "no-cache" })]);
  const screen = await fetch("screen.html", { cache: "no-cache" });
  if (!screen.ok) throw new Error("the screen's page is missing");
  // A copy, because a response that was redirected cannot answer a navigation.
  await cache.put("screen.html", new Response(screen.body, screen));
  await cache.put(SCOPE, new Response(page.body, page));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const cached = await caches.match(address === `${SCOPE}index.html` ? SCOPE : address, { cacheName: CACHE });
  return cached ?? fetch(request);
}

/** Take over from the old version only if the tab that asks is the only one: another may be in a match. */
async function updateIfAlone(/** @type {MessagePort} */ reply) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = windows.filter((client) => client.url.startsWith(SCOPE)).length <= 1;
  reply.postMessage(alone);
  if (alone) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(updateIfAlone(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
