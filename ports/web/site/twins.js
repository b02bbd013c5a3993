// Twins: web workers that each run another copy of the program, for one of the game's Workers.
// Threads would share its memory, but a browser allows that only on a site that sends special
// headers. Each message, either way, carries the files that have changed since the last.
import { Ledger } from "./files.js";

const GRACE_MILLISECONDS = 1000; // to finish a question that is no longer wanted
const SPARE_MILLISECONDS = 10_000; // to wait for other work, since starting one is slow

/** @typedef {import("./files.js").Change} Change */
/** @typedef {{ script: string, code: WebAssembly.Module, index: BundleListing[] }} Birth */
/**
 * @typedef {object} Request
 * @property {number} serve the TwinServer of host/page/worker.c
 * @property {Uint8Array | null} question
 * @property {Change[]} changes
 * @property {[number, Blob][]} bundles
 */
/** @typedef {{ bytes: Uint8Array | null, changes: Change[] }} Reply no bytes end a question */

class Twin {
    /** @type {Uint8Array[]} */
    replies = [];
    hasFailed = false;
    unanswered = 0;
    serve = 0;
    /** @type {ReturnType<typeof setTimeout>[]} */
    timers = [];
    #worker = new Worker(new URL("twin.js", import.meta.url), { type: "module" });
    #ledger;
    #bundles;
    /** @type {Set<number>} */
    #bundlesSent = new Set();

    /** @param {Birth} birth @param {Files} files @param {import("./bundles.js").Bundles} bundles */
    constructor(birth, files, bundles) {
        this.#ledger = new Ledger(files);
        this.#bundles = bundles;
        this.#worker.onerror = (event) => {
            event.preventDefault();
            console.warn(`A twin has failed: ${event.message}`);
            this.end();
        };
        this.#worker.onmessage = (event) => this.#hear(event.data);
        this.#worker.postMessage(birth);
    }

    /** @param {Reply} reply */
    #hear({ bytes, changes }) {
        this.#ledger.apply(changes);
        if (bytes) {
            this.replies.push(bytes);
        } else {
            this.unanswered--;
        }
    }

    /** @param {Uint8Array | null} question */
    send(question) {
        const bundles = this.#bundles.blobs().filter(([number]) => !this.#bundlesSent.has(number));
        bundles.forEach(([number]) => this.#bundlesSent.add(number));
        this.unanswered += question ? 1 : 0;
        const changes = question ? this.#ledger.takeChanges() : [];
        this.#worker.postMessage({ serve: this.serve, question, changes, bundles });
    }

    end() {
        this.#worker.terminate();
        this.hasFailed = true;
    }
}

export class Twins {
    #create;
    /** @type {Map<number, Twin>} */
    #open = new Map();
    /** @type {Twin[]} */
    #spares = [];
    #lastNumber = 0;

    /** @param {Birth} birth @param {Files} files @param {import("./bundles.js").Bundles} bundles */
    constructor(birth, files, bundles) {
        this.#create = () => new Twin(birth, files, bundles);
    }

    /** @param {number} serve */
    open(serve) {
        const spares = this.#spares.filter((spare) => !spare.hasFailed);
        const twin = spares.find((spare) => spare.unanswered === 0) ?? this.#create();
        this.#spares = spares.filter((spare) => spare !== twin);
        twin.timers.forEach(clearTimeout);
        twin.replies = [];
        twin.serve = serve;
        this.#open.set(++this.#lastNumber, twin);
        return this.#lastNumber;
    }

    /** @param {number} number */
    get(number) {
        return this.#open.get(number);
    }

    /** @param {number} number */
    close(number) {
        const twin = this.#open.get(number);
        if (twin) {
            this.#open.delete(number);
            this.#spares.push(twin);
            twin.send(null);
            twin.timers = [
                setTimeout(() => twin.unanswered > 0 && twin.end(), GRACE_MILLISECONDS),
                setTimeout(() => twin.end(), SPARE_MILLISECONDS),
            ];
        }
    }
}
