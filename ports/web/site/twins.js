// Twins: workers that each run a function of the game's on a copy of its memory. Threads would
// share the memory, but a browser allows that only on a site that sends special headers.

/**
 * @param {string} script the address of what emcc wrote
 * @param {WebAssembly.Module} code
 * @param {ProgramSettings} settings
 * @returns {Promise<Program>}
 */
export async function startProgram(script, code, settings) {
    const { default: create } = await import(script);
    return new Promise((resolve, reject) => create({
        ...settings,
        /**
         * @param {WebAssembly.Imports} imports
         * @param {(instance: WebAssembly.Instance) => void} take
         */
        instantiateWasm(imports, take) {
            WebAssembly.instantiate(code, imports).then(take).catch(reject);
            return {};
        },
    }).then(resolve, reject));
}

/** @typedef {{ worker: Worker, messages: Uint8Array[], hasFailed: boolean }} Twin */

export class Twins {
    #script;
    #code;
    /** @type {Map<number, Twin>} */
    #running = new Map();
    #lastNumber = 0;

    /** @param {string} script @param {WebAssembly.Module} code */
    constructor(script, code) {
        this.#script = script;
        this.#code = code;
    }

    /** @param {Uint8Array<ArrayBuffer>} memory @param {number} work @param {number} context */
    start(memory, work, context) {
        const worker = new Worker(new URL("twin.js", import.meta.url), { type: "module" });
        /** @type {Twin} */
        const twin = { worker, messages: [], hasFailed: false };
        worker.onerror = () => (twin.hasFailed = true);
        worker.onmessage = (event) => twin.messages.push(...event.data);
        worker.postMessage({ script: this.#script, code: this.#code, memory, work, context },
            [memory.buffer]);
        this.#running.set(++this.#lastNumber, twin);
        return this.#lastNumber;
    }

    /** @param {number} number */
    receive(number) {
        return this.#running.get(number)?.messages.shift();
    }

    /** @param {number} number */
    hasFailed(number) {
        return this.#running.get(number)?.hasFailed ?? false;
    }

    /** @param {number} number */
    stop(number) {
        this.#running.get(number)?.worker.terminate();
        this.#running.delete(number);
    }
}
