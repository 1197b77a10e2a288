// A phone shows a notification only through a service worker. This one keeps and fetches nothing.

/** The page's types have no worker's scope. @type {any} */
const worker = self;

worker.onnotificationclick = (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
};

/** @param {string} url */
async function goTo(url) {
  /** @type {{url: string, focus(): Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}
