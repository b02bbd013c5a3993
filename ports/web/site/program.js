// Starts a copy of the game's program, in the page or in a twin.
import { prepareFiles } from "./files.js";

const ENCODER = new TextEncoder();

/** @param {Program} program @param {Uint8Array} bytes */
function copyInto(program, bytes) {
    const copy = program._malloc(bytes.length);
    if (copy === 0) {
        throw new RangeError("malloc");
    }
    program.HEAPU8.set(bytes, copy);
    return copy;
}

/**
 * @param {string} script the address of what emcc wrote
 * @param {WebAssembly.Module} code
 * @param {Partial<Program>} settings
 */
export async function startProgram(script, code, settings) {
    const { default: create } = await import(script);
    /** @type {Program} */
    const program = await new Promise((resolve, reject) => create({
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
    prepareFiles(program.FS);
    program.giveBytes = (bytes) => (bytes ? copyInto(program, bytes) : 0);
    program.giveText = (text) => (text ? copyInto(program, ENCODER.encode(`${text}\0`)) : 0);
    return program;
}
