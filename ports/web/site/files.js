// The files that the game writes, which Emscripten holds in memory, and what has changed in them.

export const PROGRAM_FOLDER = "/squall";
export const DATA_FOLDER = `${PROGRAM_FOLDER}/share/squall`;
export const USER_FOLDER = "/saved";

const NOT_WRITTEN = [PROGRAM_FOLDER, "/dev", "/proc"];

/** @typedef {{ bytes: Uint8Array | null, written: number }} Entry a folder has no bytes */
/** @typedef {[path: string, entry: Entry | null]} Change null if it has gone */

/** Call it before any Ledger is made. @param {Files} files */
export function prepareFiles(files) {
    // The game writes a file under another name and then renames it, so these are enough.
    files.revision = 0;
    for (const name of /** @type {const} */ (["rename", "unlink", "mkdir", "rmdir"])) {
        const change = files[name];
        files[name] = (...parameters) => {
            files.revision++;
            return change(...parameters);
        };
    }
    // A file's number differs in each visit and each twin, and would spoil the game's caches.
    const { stat } = files;
    files.stat = (...parameters) => ({ ...stat(...parameters), ino: 0 });
}

/** A folder is emptied before it goes, and made before it is filled. @param {Change} change */
const turnOf = ([path, entry]) => (entry ? path.length : -path.length);

/** What a copy of a folder holds, so that it can be kept up to date by sending only changes. */
export class Ledger {
    #files;
    #folder;
    /** @type {Map<string, string>} */
    #stamps = new Map();
    #revision = -1;

    /** @param {Files} files @param {string} folder "" for all that is written */
    constructor(files, folder = "") {
        this.#files = files;
        this.#folder = folder;
    }

    /** Those since the last call, which the copy is then taken to have. @returns {Change[]} */
    takeChanges() {
        if (this.#revision === this.#files.revision) {
            return [];
        }
        this.#revision = this.#files.revision;
        const before = this.#stamps;
        this.#stamps = this.#survey(this.#folder, this.#nodeAt(this.#folder), new Map());
        return [...new Set([...before.keys(), ...this.#stamps.keys()])]
            .filter((path) => before.get(path) !== this.#stamps.get(path))
            .map((path) => [path, this.#stamps.has(path) ? this.#read(path) : null]);
    }

    /** The copy did not get these, so they go again with the next. @param {Change[]} changes */
    takeBack(changes) {
        changes.forEach(([path]) => this.#stamps.set(path, "unknown"));
    }

    /** Makes changes that the copy has already. @param {Change[]} changes */
    apply(changes) {
        for (const [path, entry] of changes.sort((a, b) => turnOf(a) - turnOf(b))) {
            try {
                this.#write(path, entry);
            } catch {
                console.warn(`${path} has been changed in two places at once.`);
            }
            this.#files.revision++;
        }
    }

    /** @param {string} path */
    #nodeAt(path) {
        return this.#files.lookupPath(path || "/").node;
    }

    /** @param {FileNode} node */
    #stamp({ mode, id, usedBytes, timestamp }) {
        return this.#files.isDir(mode) ? "folder" : `${id} ${usedBytes} ${timestamp}`;
    }

    /** @param {string} folder @param {FileNode} node @param {Map<string, string>} stamps */
    #survey(folder, { contents }, stamps) {
        for (const [name, node] of Object.entries(contents ?? {})) {
            const path = `${folder}/${name}`;
            if (!NOT_WRITTEN.includes(path)) {
                stamps.set(path, this.#stamp(node));
                if (this.#files.isDir(node.mode)) {
                    this.#survey(path, node, stamps);
                }
            }
        }
        return stamps;
    }

    /** @param {string} path @returns {Entry} */
    #read(path) {
        const { mode, timestamp } = this.#nodeAt(path);
        const bytes = this.#files.isDir(mode) ? null : this.#files.readFile(path);
        return { bytes, written: timestamp };
    }

    /** @param {string} path @param {Entry | null} entry */
    #write(path, entry) {
        const files = this.#files;
        if (!entry) {
            this.#stamps.delete(path);
            files[files.isDir(this.#nodeAt(path).mode) ? "rmdir" : "unlink"](path);
            return;
        }
        files.mkdirTree(entry.bytes ? path.slice(0, path.lastIndexOf("/")) : path);
        if (entry.bytes) {
            files.writeFile(path, entry.bytes);
            files.utime(path, entry.written, entry.written);
        }
        this.#stamps.set(path, this.#stamp(this.#nodeAt(path)));
    }
}
