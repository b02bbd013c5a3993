// Fetches the game, gives it a page to live in, and starts it as the address says.
import { Bundles, fetchFile, fetchPart } from "./bundles.js";
import { askToRun, showEnd, showProgress, uncover, wordCover } from "./cover.js";
import { PROGRAM_FOLDER, USER_FOLDER } from "./files.js";
import { Inbox } from "./inbox.js";
import { argumentsFor, commandsToAskAbout, levelIn, packIn } from "./links.js";
import { NEWS, News } from "./news.js";
import { Outbox } from "./outbox.js";
import { startProgram } from "./program.js";
import { Screen } from "./screen.js";
import { Storage } from "./storage.js";
import { Twins } from "./twins.js";
import { Clipboard, Keyboard } from "./typing.js";
import { chooseLanguage, tr } from "./words.js";

const PROGRAM_PATH = `${PROGRAM_FOLDER}/squall`;
const HOME_FOLDER = `${USER_FOLDER}/files`;
const PROGRESS_MILLISECONDS = 50;

/** @param {unknown} error */
function fail(error) {
    console.error(error);
    const cause = error instanceof Error ? error.message : String(error);
    showEnd(`${tr("Squall has had to stop.")}\n${cause}`);
}

/** Fetches them, and shows how far that has got. @param {ReturnType<Bundles["lackedBy"]>} art */
async function awaitArt(art) {
    const total = art.reduce((sum, { listing }) => sum + listing.size, 0);
    const ticker = setInterval(() => showProgress(
        art.reduce((sum, { received }) => sum + received, 0), total), PROGRESS_MILLISECONDS);
    await Promise.all(art.map((bundle) => bundle.ask()));
    clearInterval(ticker);
}

/** All that imports.js asks of the page. */
export class Page {
    hasRun = false;
    #isWaiting = false; // for art

    /** @param {Program} program @param {Bundles} bundles @param {Twins} twins */
    constructor(program, bundles, twins) {
        this.bundles = bundles;
        this.twins = twins;
        this.news = new News();
        this.screen = new Screen(program.canvas);
        this.clipboard = new Clipboard();
        this.keyboard = new Keyboard(/** @type {HTMLInputElement} */ (
            document.querySelector("input")));
        this.storage = new Storage(program.FS, () => this.news.tell(NEWS.storageRefused));
        this.inbox = new Inbox(program.FS, HOME_FOLDER, this.news);
        this.outbox = new Outbox(program.FS, this.news, this.clipboard);
    }

    /** @param {string | null} path */
    hasArtFor(path) {
        const art = this.bundles.lackedBy(path);
        if (art.length > 0 && !this.#isWaiting) {
            this.#isWaiting = true;
            void awaitArt(art).then(() => {
                this.#isWaiting = false;
                uncover();
            });
        }
        return art.length === 0;
    }

    /** @param {() => boolean} step runs a frame, and says whether the game goes on */
    run(step) {
        let goesOn = true;
        const frame = () => {
            try {
                if (goesOn && !this.#isWaiting && !step()) {
                    goesOn = false;
                    showEnd("");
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
            uncover();
            animate();
            void this.bundles.fetchAhead();
        });
        this.hasRun = true;
    }
}

/** Fetches all that the game starts with, and shows how far that has got. @param {Site} site */
async function fetchFirst(site) {
    const total = site.code.size + site.index.size + site.core.size;
    let done = 0;
    let hasFailed = false;
    /** @param {Part} part */
    const fetchShown = (part) =>
        fetchPart(part, (bytes) => hasFailed || showProgress((done += bytes), total));
    try {
        return await Promise.all([
            fetchShown(site.code).then((bytes) => WebAssembly.compile(bytes)),
            fetchShown(site.index).then((bytes) => JSON.parse(new TextDecoder().decode(bytes))),
            fetchShown(site.core),
        ]);
    } catch (error) {
        hasFailed = true; // or the other parts would go on to hide the reason
        throw error instanceof WebAssembly.CompileError
            ? new Error(tr("This browser is too old."), { cause: error }) : error;
    }
}

/** @returns {Promise<Site>} */
async function fetchSite() {
    if (location.protocol === "file:") {
        throw new Error(tr("It has to be opened from a web server."));
    }
    if (!("DecompressionStream" in window && "WebAssembly" in window)) {
        throw new Error(tr("This browser is too old."));
    }
    return (await fetchFile("site.json", "no-cache")).json();
}

/** Less any commands that the player refuses. */
async function readAddress() {
    const address = new URL(location.href);
    chooseLanguage([...address.searchParams.getAll("language"), ...navigator.languages]);
    wordCover();
    const commands = commandsToAskAbout(address);
    if (commands.length > 0 && !(await askToRun(commands))) {
        address.searchParams.delete("exec");
    }
    showProgress(0, 1);
    return address;
}

/** @param {Page} page @param {URL} address */
function openLinkedPack(page, address) {
    try {
        const pack = packIn(address.hash);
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
    addEventListener("hashchange", () => location.reload());
    const address = await readAddress();
    const site = await fetchSite();
    const script = new URL(site.script, address).href;
    const [code, index, core] = await fetchFirst(site);

    let complaint = "";
    const program = await startProgram(script, code, {
        canvas: /** @type {HTMLCanvasElement} */ (document.querySelector("canvas")),
        createContext: (canvas) => canvas.getContext("2d", { alpha: false }),
        preRun: [(early) => (early.ENV.HOME = HOME_FOLDER)],
        print: (line) => console.log(line),
        printErr: (line) => console.warn((complaint = line)),
    });
    const { FS } = program;
    const bundles = new Bundles(FS, index, core);
    const page = new Page(program, bundles, new Twins({ script, code, index }, FS, bundles));
    program.page = page;
    await page.storage.restore();
    const level = levelIn(address);
    if (address.searchParams.has("edit")) {
        await awaitArt(bundles.lackedBy(null));
    } else if (level) {
        await awaitArt(bundles.lackedBy(bundles.findLevel(level)));
    }

    // The game finds its data from its own path, which it asks for as on Linux.
    FS.writeFile(PROGRAM_PATH, new Uint8Array());
    FS.symlink(PROGRAM_PATH, "/proc/self/exe");
    FS.mkdirTree(HOME_FOLDER);
    FS.chdir(HOME_FOLDER);

    resumeSoundOnPresses(program);
    openLinkedPack(page, address);
    if (matchMedia("(orientation: portrait) and (pointer: coarse)").matches) {
        page.news.tell(NEWS.heldUpright);
    }
    program.callMain([...argumentsFor(address), "--user-dir", USER_FOLDER]);
    if (!page.hasRun) {
        showEnd(complaint);
    }
}

start().catch(fail);
