// Keeps the user folder in IndexedDB. All that a frame has changed is stored in one transaction, so
// a save is still wholly old or wholly new. Only changes are stored, and they are passed to the
// game's other tabs, so no tab undoes another's work.

export const USER_FOLDER = "/saved";

const DATABASE = "squall";
const STORE = "files";

/** @typedef {{ bytes: Uint8Array | null, written: number }} Entry a folder has no bytes */
/** @typedef {[path: string, entry: Entry | null]} Change null if it has gone */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** A folder is emptied before it goes, and made before it is filled. @param {Change} change */
const turnOf = ([path, entry]) => (entry ? path.length : -path.length);

export class Storage {
    #files;
    #onRefusal;
    /** @type {IDBDatabase | null} */
    #database = null;
    #tabs = new BroadcastChannel(DATABASE);
    /** What each path held when it was last stored. @type {Map<string, string>} */
    #stamps = new Map();
    #mayHaveChanged = false;
    #isRefused = false;

    /** @param {Files} files @param {() => void} onRefusal called when storing stops working */
    constructor(files, onRefusal) {
        this.#files = files;
        this.#onRefusal = onRefusal;
        files.mkdirTree(USER_FOLDER);

        // The game writes a file under another name and then renames it, so these are enough.
        for (const name of /** @type {const} */ (["rename", "unlink", "mkdir", "rmdir"])) {
            const change = files[name];
            files[name] = (...parameters) => {
                this.#mayHaveChanged = true;
                return change(...parameters);
            };
        }
        this.#tabs.onmessage = (event) => {
            this.flush();
            this.#apply(event.data);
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
            this.#apply(paths.map((path, index) => [String(path), entries[index]]));
            // Only now, or a fresh save could replace one that was not read.
            this.#database = database;
        } catch (error) {
            this.#refuse(error);
        }
    }

    /** Call it after each frame. */
    flush() {
        if (!this.#mayHaveChanged || !this.#database) {
            return;
        }
        this.#mayHaveChanged = false;
        const before = this.#stamps;
        this.#stamps = this.#survey();
        /** @type {Change[]} */
        const changes = [...new Set([...before.keys(), ...this.#stamps.keys()])]
            .filter((path) => before.get(path) !== this.#stamps.get(path))
            .map((path) => [path, this.#stamps.has(path) ? this.#read(path) : null]);
        if (changes.length > 0) {
            this.#store(this.#database, changes);
            this.#tabs.postMessage(changes);
        }
    }

    /** @param {IDBDatabase} database @param {Change[]} changes */
    #store(database, changes) {
        const retryWithNextChange = (/** @type {unknown} */ error) => {
            changes.forEach(([path]) => this.#stamps.set(path, "refused"));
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

    /** @param {string} folder @param {Map<string, string>} stamps */
    #survey(folder = USER_FOLDER, stamps = new Map()) {
        for (const name of this.#files.readdir(folder).filter((name) => !/^\.\.?$/.test(name))) {
            const path = `${folder}/${name}`;
            const { ino, size, mtime, mode } = this.#files.stat(path);
            const isFolder = this.#files.isDir(mode);
            stamps.set(path, isFolder ? "folder" : `${ino} ${size} ${mtime.getTime()}`);
            if (isFolder) {
                this.#survey(path, stamps);
            }
        }
        return stamps;
    }

    /** @param {string} path @returns {Entry} */
    #read(path) {
        const { mode, mtime } = this.#files.stat(path);
        const bytes = this.#files.isDir(mode) ? null : this.#files.readFile(path);
        return { bytes, written: mtime.getTime() };
    }

    /** Takes changes that are stored already. @param {Change[]} changes */
    #apply(changes) {
        for (const [path, entry] of changes.sort((a, b) => turnOf(a) - turnOf(b))) {
            try {
                this.#write(path, entry);
            } catch {
                console.warn(`Storage: ${path} has been changed in another tab too.`);
            }
        }
        const refused = [...this.#stamps].filter(([, stamp]) => stamp === "refused");
        this.#stamps = new Map([...this.#survey(), ...refused]);
    }

    /** @param {string} path @param {Entry | null} entry */
    #write(path, entry) {
        const files = this.#files;
        if (!entry) {
            files[files.isDir(files.stat(path).mode) ? "rmdir" : "unlink"](path);
        } else if (entry.bytes) {
            files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            files.writeFile(path, entry.bytes);
            files.utime(path, entry.written, entry.written);
        } else {
            files.mkdirTree(path);
        }
    }
}
