// Keeps the user folder in IndexedDB. All that a frame has changed is stored in one transaction, so
// a save is still wholly old or wholly new. Only changes are stored, and they are passed to the
// game's other tabs, so no tab undoes another's work.
import { Ledger, USER_FOLDER } from "./files.js";

const DATABASE = "squall";
const STORE = "files";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class Storage {
    #ledger;
    #onRefusal;
    /** @type {IDBDatabase | null} */
    #database = null;
    #tabs = new BroadcastChannel(DATABASE);
    #isRefused = false;

    /** @param {Files} files @param {() => void} onRefusal called when storing stops working */
    constructor(files, onRefusal) {
        this.#ledger = new Ledger(files, USER_FOLDER);
        this.#onRefusal = onRefusal;
        files.mkdirTree(USER_FOLDER);
        this.#tabs.onmessage = (event) => {
            this.flush();
            this.#ledger.apply(event.data);
        };
    }

    async restore() {
        try {
            const opening = indexedDB.open(DATABASE, 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
            const database = await answerTo(opening);
            const store = database.transaction(STORE).objectStore(STORE);
            const [paths, entries] = await Promise.all([
                answerTo(store.getAllKeys()),
                answerTo(store.getAll()),
            ]);
            this.#ledger.apply(paths.map((path, index) => [String(path), entries[index]]));
            // Only now, or a fresh save could replace one that was not read.
            this.#database = database;
        } catch (error) {
            this.#refuse(error);
        }
    }

    /** Call it after each frame. */
    flush() {
        const changes = this.#database ? this.#ledger.takeChanges() : [];
        if (this.#database && changes.length > 0) {
            this.#store(this.#database, changes);
            this.#tabs.postMessage(changes);
        }
    }

    /** @param {IDBDatabase} database @param {import("./files.js").Change[]} changes */
    #store(database, changes) {
        const retryWithNextChange = (/** @type {unknown} */ error) => {
            this.#ledger.takeBack(changes);
            this.#refuse(error);
        };
        try {
            const transaction = database.transaction(STORE, "readwrite");
            const store = transaction.objectStore(STORE);
            for (const [path, entry] of changes) {
                void (entry ? store.put(entry, path) : store.delete(path));
            }
            transaction.oncomplete = () => (this.#isRefused = false);
            transaction.onabort = () => retryWithNextChange(transaction.error);
            transaction.commit(); // or else a page that is closing would abandon it
        } catch (error) {
            retryWithNextChange(error);
        }
    }

    /** @param {unknown} error */
    #refuse(error) {
        console.warn(`Storage: ${String(error)}`);
        if (!this.#isRefused) {
            this.#isRefused = true;
            this.#onRefusal();
        }
    }
}
