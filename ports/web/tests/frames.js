// Measures the site's frames in headless Chromium with no GPU: `./run web --bench [SCENE...]`.
// Lengths are processor time, from Chromium's trace, so a busy machine changes little but the rate.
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
    async landing(visit) {
        await visit.open({}, "#voyage=4242");
        await visit.screen("voyage");
        await visit.press("Enter");
        return () => visit.press("Enter").then(() => visit.screen("play"));
    },
    async previews(visit) {
        const copy = (/** @type {number} */ i) => `paint 1 ${i} 0;save /saved/levels/${i}.tmj`;
        await visit.open({ edit: "the-cistern", exec: [1, 2, 3, 4].map(copy).join(";") });
        await visit.line(/^Saved 4/);
        await visit.status();
        await visit.open();
        await visit.screen("title");
        await visit.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
        return () => pressing("Enter")(visit);
    },
    light: editing(`status;wait 90;${"place crab 760 440;wait 60;".repeat(4)}`, watch),
    prove: editing("", pressing("Control+KeyP")),
    audit: editing("", pressing("Digit4")),
    share: editing("place crab 760 440;save /saved/levels/a.tmj", pressing("Control+KeyE")),
};

/** @typedef {{ name: string, tid: number, ts: number, tdur?: number }} TraceEvent times in µs */

/** @param {string} scene @param {Buffer} trace */
function report(scene, trace) {
    /** @type {TraceEvent[]} */
    const events = JSON.parse(trace.toString()).traceEvents;
    const frames = events.filter(({ name }) => name === "FireAnimationFrame");
    const starts = frames.map(({ ts }) => ts);
    const rate = 1e6 * (frames.length - 1) / (Math.max(...starts) - Math.min(...starts));
    const lengthsOf = (/** @type {TraceEvent[]} */ some) =>
        some.map(({ tdur }) => (tdur ?? 0) / 1000).sort((a, b) => a - b);
    const median = lengthsOf(frames)[frames.length >> 1];
    // Whatever else the page does, such as hearing from a twin, holds up a frame too.
    const longest = lengthsOf(events.filter(({ tid }) => tid === frames[0]?.tid)).at(-1);
    console.log(`${scene.padEnd(10)} ${rate.toFixed(1)} frames a second; ` +
        `median ${median?.toFixed(1)} ms, longest ${longest?.toFixed(1)} ms`);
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
    await sleep(SETTLE_MILLISECONDS);
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await act();
    report(name, await browser.stopTracing());
    await page.close();
}
await browser.close();
host.stop();
