// The game's own files, which package.py has gathered into bundles. Every file has its name and
// size from the start, so the game can list them and look for them. Its bytes may come later.
import { DATA_FOLDER } from "./files.js";
import { tr } from "./words.js";

const RETRY_MILLISECONDS = 5000;
const IO_ERROR = 29; // EIO, as Emscripten numbers it

/** @param {string} url */
export async function fetchFile(url, cache = /** @type {RequestCache} */ ("default")) {
    const response = await fetch(url, { cache }).catch(() => {
        throw new Error(tr("%s could not be fetched. Check the connection.", url));
    });
    if (!response.ok) {
        throw new Error(tr("%s: the server answered %d.", url, response.status));
    }
    return response;
}

/**
 * @param {Part} part
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function fetchPart(part, onProgress = () => {}) {
    const response = await fetchFile(part.url);
    let size = 0;
    const counted = response.body?.pipeThrough(new TransformStream({
        transform(chunk, stream) {
            size += chunk.length;
            onProgress(chunk.length);
            stream.enqueue(chunk);
        },
    }));
    const body = part.gzipped ? counted?.pipeThrough(new DecompressionStream("gzip")) : counted;
    const bytes = await new Response(body).arrayBuffer().catch(() => null);
    if (!bytes || size !== part.size) {
        throw new Error(tr("%s did not arrive whole.", part.url));
    }
    return new Uint8Array(bytes);
}

/**
 * Holds up the page or the twin. A page can ask like this only for text, so each byte is a letter.
 * @param {Part} part
 */
function fetchAtOnce(part) {
    console.info(`Waiting for ${part.url}`);
    const request = new XMLHttpRequest();
    request.open("GET", part.url, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    const text = request.responseText;
    if (request.status !== 200 || text.length !== part.size) {
        throw new Error(`${part.url}: the server answered ${request.status}.`);
    }
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

class Bundle {
    hasCome = false;
    hasFailed = false;
    received = 0; // bytes
    /** @type {FileNode[]} */
    nodes = [];
    /** For twins, which read art but no sound. @type {Blob | null} */
    blob = null;
    /** @type {Promise<void> | null} */
    #fetching = null;

    /** @param {BundleListing} listing */
    constructor(listing) {
        this.listing = listing;
    }

    /** @param {Uint8Array<ArrayBuffer>} bytes */
    fill(bytes) {
        let start = 0;
        for (const node of this.nodes) {
            node.contents = bytes.subarray(start, (start += node.usedBytes));
        }
        this.hasCome = true;
    }

    /** @param {Uint8Array<ArrayBuffer>} bytes */
    fillAndKeep(bytes) {
        this.fill(bytes);
        this.blob = this.listing.name === "core" || this.listing.isArt ? new Blob([bytes]) : null;
    }

    /** Ends when it has come, or has failed to. */
    async ask() {
        if (!this.hasCome) {
            await (this.#fetching ??= this.#fetch());
        }
    }

    async #fetch() {
        try {
            this.received = 0;
            this.fillAndKeep(await fetchPart(this.listing, (bytes) => (this.received += bytes)));
        } catch (error) {
            console.warn(String(error));
            this.hasFailed = true;
            setTimeout(() => {
                this.#fetching = null;
                this.hasFailed = false;
            }, RETRY_MILLISECONDS);
        }
    }
}

export class Bundles {
    #files;
    #bundles;
    /** @type {Map<string, Bundle>} */
    #byPath = new Map();

    /**
     * @param {Files} files
     * @param {BundleListing[]} index
     * @param {Uint8Array<ArrayBuffer>} [core] the bytes of the first
     */
    constructor(files, index, core) {
        this.#files = files;
        this.#bundles = index.map((listing) => new Bundle(listing));
        for (const bundle of this.#bundles) {
            for (const [name, size] of bundle.listing.files) {
                this.#place(bundle, `${DATA_FOLDER}/${name}`, size);
            }
        }
        if (core) {
            this.#bundles[0]?.fillAndKeep(core);
        }
    }

    /** @param {Bundle} bundle @param {string} path @param {number} size */
    #place(bundle, path, size) {
        const readOnly = 0o444;
        this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        const node = this.#files.create(path, readOnly);
        node.usedBytes = size;
        node.timestamp = 0; // what the game has cached of it stays good from one visit to the next
        node.stream_ops = { ...node.stream_ops, open: () => this.#demand(bundle) };
        bundle.nodes.push(node);
        this.#byPath.set(path, bundle);
    }

    /** @param {Bundle} bundle */
    #demand(bundle) {
        try {
            if (!bundle.hasCome) {
                bundle.fill(fetchAtOnce(bundle.listing));
            }
        } catch (error) {
            console.warn(String(error));
            throw new this.#files.ErrnoError(IO_ERROR);
        }
    }

    /** Whether it can be read with no wait. If not, it is sent for. @param {string} path */
    has(path) {
        const bundle = this.#byPath.get(path);
        void bundle?.ask();
        return bundle?.hasCome ?? true;
    }

    /**
     * The islands whose art has yet to come, and which this file may need. A map needs those that
     * it mentions. Nobody can tell what a pack or a replay needs without opening it.
     * @param {string | null} path null for one that may need any
     */
    lackedBy(path) {
        const lacking = this.#bundles.filter(({ listing, hasCome, hasFailed }) =>
            listing.isArt && !hasCome && !hasFailed);
        if (lacking.length === 0 || path === null || /\.(squall|replay)$/i.test(path)) {
            return lacking;
        }
        const isMap = /\.tm[jx]$/i.test(path) && this.has(path) &&
            this.#files.analyzePath(path).object?.usedBytes;
        const text = isMap ? new TextDecoder().decode(this.#files.readFile(path)) : "";
        return lacking.filter(({ listing }) => text.match(`"${listing.name}"|/${listing.name}`));
    }

    /** The path of the campaign's level that has this name. @param {string} name */
    findLevel(name) {
        const isNamed = (/** @type {string} */ path) =>
            path.replace(/\/\d+-/, "/") === `${DATA_FOLDER}/levels/${name}.tmj`;
        return [...this.#byPath.keys()].find(isNamed) ?? null;
    }

    /** One at a time, so that the first to be needed is the first to come. */
    async fetchAhead() {
        for (const bundle of this.#bundles.filter(({ listing }) => listing.isAhead)) {
            await bundle.ask();
        }
    }

    /** For a twin to fill its own with. @returns {[number, Blob][]} */
    blobs() {
        return this.#bundles.flatMap(({ blob }, number) => (blob ? [[number, blob]] : []));
    }

    /** @param {number} number @param {Uint8Array<ArrayBuffer>} bytes */
    fill(number, bytes) {
        this.#bundles[number]?.fill(bytes);
    }
}
