// Keeps the site on the device after one visit. site/build puts BUILD before this.
/* global BUILD */

// One host may have several sites, and each has its own store.
const OWN = `xqsheet ${self.registration.scope} `;
const STORE = OWN + BUILD;

self.oninstall = (event) => {
  // The page and its engine must be of one build, so neither may come from an earlier one's cache.
  const files = ["./", `engine.wasm?${BUILD}`].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(STORE).then((store) => store.addAll(files)).then(() => self.skipWaiting()));
};

self.onactivate = (event) => {
  const isOld = (name) => name.startsWith(OWN) && name !== STORE;
  const dropOld = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(dropOld.then(() => self.clients.claim()));
};

self.onfetch = (event) => {
  const { request } = event;
  // A chat app may add a query to a link.
  const isSite = request.url.split(/[?#]/)[0].replace(/index\.html$/, "") === self.registration.scope;
  const stored = caches.match(isSite ? "./" : request, { cacheName: STORE });
  event.respondWith(stored.then((reply) => reply ?? fetch(request)));
};
