// Fetches the game, gives it a page to live in, and starts it as the address says.
import { Bundles, fetchPart } from "./bundles.js";
import { Inbox } from "./inbox.js";
import { argumentsFor, packIn } from "./links.js";
import { NEWS, News } from "./news.js";
import { Outbox } from "./outbox.js";
import { Screen } from "./screen.js";
import { Storage, USER_FOLDER } from "./storage.js";
import { Twins, startProgram } from "./twins.js";

const PROGRAM_PATH = "/squall/squall";
const DATA_FOLDER = "/squall/share/squall";
const HOME_FOLDER = `${USER_FOLDER}/files`;

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Covers the game for good. @param {string} reason */
function stop(reason) {
    element("[role=alert]").textContent = reason;
    element("progress").hidden = true;
    for (const selector of ["main", "[role=alert]", "#again"]) {
        element(selector).hidden = false;
    }
}

/** @param {unknown} error */
function fail(error) {
    console.error(error);
    stop(`Squall has had to stop.\n${error instanceof Error ? error.message : String(error)}`);
}

/** All that imports.js asks of the page. */
export class Page {
    /** @param {Program} program @param {Bundles} bundles @param {Twins} twins */
    constructor(program, bundles, twins) {
        this.bundles = bundles;
        this.twins = twins;
        this.news = new News();
        this.screen = new Screen(program.canvas);
        this.storage = new Storage(program.FS, () => this.news.tell(NEWS.storageRefused));
        this.inbox = new Inbox(program.FS, HOME_FOLDER, this.news);
        this.outbox = new Outbox(program.FS, this.news);
        this.hasRun = false;
    }

    /** @param {() => boolean} step runs a frame, and says whether the game goes on */
    run(step) {
        let goesOn = true;
        const frame = () => {
            try {
                if (goesOn && !step()) {
                    goesOn = false;
                    stop("");
                }
            } catch (error) {
                goesOn = false;
                fail(error);
            }
            this.storage.flush();
        };
        const animate = () => {
            if (goesOn) {
                requestAnimationFrame(animate);
                frame();
            }
        };
        // A hidden page gets no frames. It takes one to hear of that, and another to pause.
        document.addEventListener("visibilitychange", () => {
            frame();
            frame();
        });
        requestAnimationFrame(() => {
            element("main").hidden = true;
            animate();
            void this.bundles.fetchAhead();
        });
        this.hasRun = true;
    }
}

/** Fetches all that the game starts with, and shows how far that has got. @param {Site} site */
function fetchFirst(site) {
    const bar = /** @type {HTMLProgressElement} */ (element("progress"));
    bar.max = site.code.size + site.index.size + site.core.size;
    /** @param {Part} part */
    const fetchShown = (part) => fetchPart(part, (bytes) => (bar.value += bytes));
    return Promise.all([
        fetchShown(site.code).then((bytes) => WebAssembly.compile(bytes)),
        fetchShown(site.index).then((bytes) => JSON.parse(new TextDecoder().decode(bytes))),
        fetchShown(site.core),
    ]);
}

/** @returns {Promise<Site>} */
async function fetchSite() {
    if (location.protocol === "file:") {
        throw new Error("It has to be opened from a web server.");
    }
    if (!("DecompressionStream" in window)) {
        throw new Error("This browser is too old.");
    }
    const response = await fetch("site.json", { cache: "no-cache" });
    if (!response.ok) {
        throw new Error(`site.json: the server answered ${response.status}.`);
    }
    return response.json();
}

/** @param {Page} page */
function openLinkedPack(page) {
    try {
        const pack = packIn(location.hash);
        if (pack) {
            page.inbox.put([{ name: "link.squall", bytes: pack }]);
        }
    } catch {
        page.news.tell(NEWS.linkDamaged);
    }
}

/**
 * SDL tries once, as a finger lands, but a browser allows sound only as it lifts.
 * @param {Program} program
 */
function resumeSoundOnPresses(program) {
    for (const type of ["keydown", "pointerup", "touchend"]) {
        addEventListener(type, () => program.SDL2?.audioContext?.resume().catch(() => {}), true);
    }
}

async function start() {
    const site = await fetchSite();
    const script = new URL(site.script, location.href).href;
    const [code, index, core] = await fetchFirst(site);

    let complaint = "";
    const program = await startProgram(script, code, {
        canvas: /** @type {HTMLCanvasElement} */ (element("canvas")),
        createContext: (canvas) => canvas.getContext("2d", { alpha: false }),
        preRun: [(early) => (early.ENV.HOME = HOME_FOLDER)],
        print: (line) => console.log(line),
        printErr: (line) => console.warn((complaint = line)),
    });
    const { FS } = program;
    const bundles = new Bundles(FS, DATA_FOLDER, index, core);
    const page = new Page(program, bundles, new Twins(script, code));
    program.page = page;
    await page.storage.restore();

    // The game finds its data from its own path, which it asks for as on Linux.
    FS.writeFile(PROGRAM_PATH, new Uint8Array());
    FS.symlink(PROGRAM_PATH, "/proc/self/exe");
    FS.mkdirTree(HOME_FOLDER);
    FS.chdir(HOME_FOLDER);

    resumeSoundOnPresses(program);
    openLinkedPack(page);
    addEventListener("hashchange", () => location.reload());
    program.callMain([...argumentsFor(new URL(location.href)), "--user-dir", USER_FOLDER]);
    if (!page.hasRun) {
        stop(complaint);
    }
}

start().catch(fail);
