// The arena's page and its database.

/** Goes to one of the page's three screens. */
export async function openTab(page, name) {
  const link = page.getByRole("link", { name, exact: true });
  await link.click();
  await link.and(page.locator("[aria-current]")).waitFor();
}

/** Tabs that are opened from now on hear nothing from the others, on the channels with that word. */
export const putNewTabsToSleep = (context, word = "") =>
  context.addInitScript((part) => {
    self.BroadcastChannel = class extends BroadcastChannel {
      set onmessage(listener) {
        if (!this.name.includes(part)) super.onmessage = listener;
      }
    };
  }, word);

/** Waits until a store of the database holds that text, so that a reload cannot lose it. */
export const untilStored = (page, store, text) =>
  page.evaluate(
    async ([name, wanted]) => {
      const resultOf = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const [{ name: own }] = await indexedDB.databases();
      const database = await resultOf(indexedDB.open(own));
      const values = () => resultOf(database.transaction(name).objectStore(name).getAll());
      while (!JSON.stringify(await values()).includes(wanted));
      database.close();
    },
    [store, text],
  );

/** Makes a database as an earlier release has left it: for each store, its keys and values. */
export const storeDatabase = (page, name, stores) =>
  page.evaluate(
    async ([own, contents]) => {
      const request = indexedDB.open(own, 1);
      request.onupgradeneeded = () => {
        for (const [storeName, entries] of Object.entries(contents)) {
          const store = request.result.createObjectStore(storeName);
          for (const [key, value] of entries) store.put(value, key);
        }
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    [name, stores],
  );
