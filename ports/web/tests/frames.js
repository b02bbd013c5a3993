// Measures the site's frames in headless Chromium with no GPU: `./run web --bench [SCENE...]`.
// Each frame's length is the processor time that Chromium's trace gives it, so a busy machine
// changes only the rate.
import { setTimeout as sleep } from "node:timers/promises";
import { Host, Visit, startChromium } from "./harness.js";

const WINDOW = { viewport: { width: 1280, height: 720 }, locale: "en-GB" };
const LEVELS = "/squall/share/squall/levels";
const SETTLE_MILLISECONDS = 1000;
const WATCH_MILLISECONDS = 5000;

/**
 * Goes to where the measuring begins, and returns what is to be done while it lasts.
 * @typedef {(visit: Visit) => Promise<() => Promise<unknown>>} Scene
 */

const watch = () => sleep(WATCH_MILLISECONDS);

/** The level's proof, in the replay viewer. @param {string} level @returns {Scene} */
const playing = (level) => async (visit) => {
    await visit.open({ level: `${LEVELS}/${level}.replay` });
    await visit.screen("replay");
    return watch;
};

/** @param {string} exec @param {(visit: Visit) => Promise<unknown>} act @returns {Scene} */
const editing = (exec, act) => async (visit) => {
    await visit.open({ edit: "the-cistern", exec });
    await visit.screen("editor");
    return () => act(visit);
};

/** @param {string} key @returns {(visit: Visit) => Promise<unknown>} */
const pressing = (key) => (visit) => visit.page.keyboard.press(key).then(watch);

/** @type {Record<string, Scene>} */
const SCENES = {
    "squall": playing("08-squall"),
    "pea-soup": playing("11-pea-soup"),
    "high-water": playing("15-high-water"),
    async voyage(visit) {
        await visit.open({}, "#voyage=4242");
        await visit.screen("voyage");
        return () => pressing("Enter")(visit);
    },
    async previews(visit) {
        const copy = (/** @type {number} */ i) => `paint 1 ${i} 0;save /saved/levels/${i}.tmj`;
        await visit.open({ edit: "the-cistern", exec: [1, 2, 3, 4].map(copy).join(";") });
        await visit.screen("editor");
        await visit.open();
        await visit.screen("title");
        await visit.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter");
        await visit.screen("my_levels");
        return watch;
    },
    light: editing(`wait 120;${"place coin 200 200;wait 60;".repeat(4)}`, watch),
    prove: editing("", pressing("Control+KeyP")),
    audit: editing("", pressing("Digit4")),
    share: editing("place guard 900 200;save /saved/levels/a.tmj", pressing("Control+KeyE")),
};

/** In ms. @param {Buffer} trace @returns {{ start: number, length: number }[]} */
function framesIn(trace) {
    /** @type {{ name: string, ts: number, tdur?: number }[]} */
    const events = JSON.parse(trace.toString()).traceEvents;
    return events.filter(({ name }) => name === "FireAnimationFrame")
        .map(({ ts, tdur }) => ({ start: ts / 1000, length: (tdur ?? 0) / 1000 }));
}

/** @param {string} name @param {{ start: number, length: number }[]} frames */
function report(name, frames) {
    const starts = frames.map(({ start }) => start);
    const rate = 1000 * (frames.length - 1) / (Math.max(...starts) - Math.min(...starts));
    const lengths = frames.map(({ length }) => length).sort((a, b) => a - b);
    const [median, longest] = [lengths[frames.length >> 1], lengths.at(-1)];
    console.log(`${name.padEnd(10)} ${rate.toFixed(1)} frames a second; ` +
        `median ${median?.toFixed(1)} ms, longest ${longest?.toFixed(1)} ms, of ${frames.length}`);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
if (!names.every((name) => name in SCENES)) {
    console.error(`The scenes are: ${Object.keys(SCENES).join(", ")}`);
    process.exit(2);
}
const host = new Host();
await host.start();
const browser = await startChromium();
for (const [name, scene] of Object.entries(SCENES).filter(([name]) => names.includes(name))) {
    const page = await browser.newPage(WINDOW);
    const act = await scene(new Visit(host, page));
    await sleep(name === "previews" ? 0 : SETTLE_MILLISECONDS);
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await act();
    report(name, framesIn(await browser.stopTracing()));
    await page.close();
}
await browser.close();
host.stop();
