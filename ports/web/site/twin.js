// A twin's own side: see twins.js.
import { startProgram } from "./twins.js";

/** @type {Uint8Array[]} */
const unsent = [];

const twin = {
    /** @param {Uint8Array} message */
    send: (message) => void unsent.push(message),
    flush: () => postMessage(unsent.splice(0)),
};

/**
 * @param {{ script: string, code: WebAssembly.Module, memory: Uint8Array, work: number,
 *     context: number }} task
 */
async function run({ script, code, memory, work, context }) {
    const program = await startProgram(script, code, { twin });
    program._malloc(memory.length); // only to make room
    program.HEAPU8.set(memory);
    program.callPointer(work, context);
    twin.flush();
}

onmessage = (event) => run(event.data).catch(reportError);
