import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

function refuseIf(isFull) {
  if (isFull) throw new DOMException('Full', 'QuotaExceededError');
}

/** The storage of one browser, for tests of saving. Each of its tabs has its own copy of the modules that it loads. */
export function newBrowser() {
  const full = { database: false, local: false };
  const [connections, channels] = [[], []];

  const indexedDB = new IDBFactory();
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (...values) => {
    const request = open(...values);
    request.addEventListener('success', () => connections.push(request.result));
    return request;
  };
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    refuseIf(full.database);
    return put.apply(this, values);
  });
  const localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    removeItem: (key) => delete localStorage[key],
    setItem(key, value) {
      refuseIf(full.local);
      localStorage[key] = value;
    },
  });
  class Channel extends EventTarget {
    constructor() {
      super();
      channels.push(this);
    }
    postMessage(data) {
      setImmediate(() => {
        for (const other of channels) if (other !== this) other.dispatchEvent(new MessageEvent('message', { data }));
      });
    }
  }
  const globals = { indexedDB, localStorage, BroadcastChannel: Channel, document: new EventTarget(), navigator: {} };
  for (const [name, value] of Object.entries({ ...globals, addEventListener() {} })) vi.stubGlobal(name, value);

  return {
    full,
    newTab(load) {
      vi.resetModules();
      return load();
    },
    killConnections: () => connections.forEach((connection) => connection.close()),
    async close() {
      channels.length = 0;
      // Reads that are under way would otherwise reach the next test's storage.
      await new Promise((resolve) => setTimeout(resolve, 50));
      vi.restoreAllMocks();
      vi.unstubAllGlobals();
    },
  };
}
