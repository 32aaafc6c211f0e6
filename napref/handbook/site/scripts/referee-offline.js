// The service worker. It keeps the files of the page that referees, and lets every other request pass.

const CACHE = `napref-referee ${self.registration.scope} `;
const ADDRESSES = Object.keys(FILES).map((name) => new URL(name, self.registration.scope).href);

self.addEventListener("install", (event) => {
  const fresh = ADDRESSES.map((address) => new Request(address, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE + VERSION).then((cache) => cache.addAll(fresh)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const dropTheOld = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(CACHE) && name !== CACHE + VERSION) await caches.delete(name);
    }
    await self.clients.claim();
  };
  event.waitUntil(dropTheOld());
});

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!ADDRESSES.includes(address)) return;
  event.respondWith(caches.match(address, { cacheName: CACHE + VERSION }).then((kept) => kept ?? fetch(event.request)));
});
