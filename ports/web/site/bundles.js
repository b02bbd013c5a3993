// The game's own files, which package.py has gathered into bundles. Every file has its name and
// size from the start, so the game can list them and look for them. Its bytes may come later.

const RETRY_MILLISECONDS = 5000;
const IO_ERROR = 29; // EIO, as Emscripten numbers it

/**
 * @param {Part} part
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function fetchPart(part, onProgress = () => {}) {
    const response = await fetch(part.url);
    if (!response.ok || !response.body) {
        throw new Error(`${part.url}: the server answered ${response.status}.`);
    }
    let size = 0;
    const counted = response.body.pipeThrough(new TransformStream({
        transform(chunk, stream) {
            size += chunk.length;
            onProgress(chunk.length);
            stream.enqueue(chunk);
        },
    }));
    const body = part.gzipped ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
    const bytes = new Uint8Array(await new Response(body).arrayBuffer());
    if (size !== part.size) {
        throw new Error(`${part.url}: it has ${size} bytes, and should have ${part.size}.`);
    }
    return bytes;
}

/**
 * Holds the page up. A request that does so can only be for text, here with a letter for each byte.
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
    isAskedFor = false;
    /** @type {FileNode[]} */
    nodes = [];

    /** @param {BundleListing} listing */
    constructor(listing) {
        this.listing = listing;
    }

    /** @param {Uint8Array} bytes */
    fill(bytes) {
        let start = 0;
        for (const node of this.nodes) {
            node.contents = bytes.subarray(start, (start += node.usedBytes));
        }
        this.hasCome = true;
    }

    async ask() {
        if (this.hasCome || this.isAskedFor) {
            return;
        }
        this.isAskedFor = true;
        try {
            this.fill(await fetchPart(this.listing));
        } catch (error) {
            console.warn(String(error));
            setTimeout(() => (this.isAskedFor = false), RETRY_MILLISECONDS);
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
     * @param {string} folder
     * @param {BundleListing[]} index
     * @param {Uint8Array} core the bytes of the first
     */
    constructor(files, folder, index, core) {
        this.#files = files;
        this.#bundles = index.map((listing) => new Bundle(listing));
        for (const bundle of this.#bundles) {
            for (const [name, size] of bundle.listing.files) {
                this.#place(bundle, `${folder}/${name}`, size);
            }
        }
        this.#bundles[0]?.fill(core);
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

    /** One at a time, so that the first to be needed is the first to come. */
    async fetchAhead() {
        for (const bundle of this.#bundles.filter(({ listing }) => listing.ahead)) {
            await bundle.ask();
        }
    }
}
