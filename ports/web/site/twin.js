// A twin's own side: see twins.js.
import { Bundles } from "./bundles.js";
import { Ledger } from "./files.js";
import { startProgram } from "./program.js";

/**
 * Gives what handles each request.
 * @param {import("./twins.js").Birth} birth
 * @returns {Promise<(request: import("./twins.js").Request) => Promise<void>>}
 */
async function start({ script, code, index }) {
    /** @param {Uint8Array | null} bytes */
    const reply = (bytes) => postMessage({ bytes, changes: ledger.takeChanges() });
    const program = await startProgram(script, code, { reply });
    const bundles = new Bundles(program.FS, index);
    const ledger = new Ledger(program.FS);
    ledger.takeChanges(); // every copy starts with the same few folders
    let worker = 0;

    return async ({ serve, question, changes, bundles: blobs }) => {
        for (const [number, blob] of blobs) {
            bundles.fill(number, new Uint8Array(await blob.arrayBuffer()));
        }
        ledger.apply(changes);
        worker = program.callPointer(serve, worker, program.giveBytes(question),
            question?.length ?? 0);
        if (question) {
            reply(null);
        }
    };
}

onmessage = ({ data: birth }) => {
    const started = start(birth);
    let last = Promise.resolve();
    onmessage = ({ data: request }) => {
        last = last.then(async () => (await started)(request));
        last.catch(reportError);
    };
};
