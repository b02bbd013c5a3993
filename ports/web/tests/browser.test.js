// The site, as a player meets it. SQUALL_SITE is its folder, and SQUALL_PACK a pack of two short
// levels, "one" and "two", that are won by going right.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, test } from "node:test";
import { commandsToAskAbout } from "../site/links.js";
import { Host, STRANGE_HOST, Visit, setting, startChromium, until } from "./harness.js";

const DESK = { viewport: { width: 640, height: 360 } };
const PHONE = {
    viewport: { width: 844, height: 390 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true,
};

const host = new Host();
const pack = await readFile(setting("SQUALL_PACK"));
const packHash = `#pack=${pack.toString("base64url")}`;
/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
    await host.start();
    browser = await startChromium();
});

afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    host.withheld = /^$/;
    host.sent = [];
});

after(async () => {
    await browser.close();
    host.stop();
});

/**
 * Someone who has never been here.
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function newcomer(device = DESK) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ locale: "en-GB", ...device, permissions });
    return new Visit(host, await context.newPage());
}

/** @param {Visit} visit */
async function copiedLink(visit) {
    await visit.line(/Copied the link/);
    return new URL(await visit.page.evaluate(() => navigator.clipboard.readText()));
}

test("it shows its progress, plays after at most 5 MB, and fetches the rest later", async (t) => {
    const visit = await newcomer();
    await visit.listen();
    host.withheld = /data\/core/;
    await visit.open({ level: "castaway" });
    await visit.page.waitForFunction(() => {
        const position = document.querySelector("progress")?.position ?? 0;
        return position > 0 && position < 1;
    });

    host.withheld = /data\/(?!core|code|index|squall)/;
    const start = await visit.screen("play");
    await visit.page.keyboard.down("ArrowRight");
    await visit.status((status) => status.x > start.x + 16);
    const total = host.sent.reduce((sum, [, size]) => sum + size, 0);
    t.diagnostic(`${total} bytes before play`);
    assert(total <= 5_000_000, `${total} bytes`);
    await visit.page.keyboard.up("ArrowRight");
    assert(!visit.lines.includes("Heard"));

    host.withheld = /data\/(sounds|bed|calls)/;
    await visit.line(/Heard/);
    host.withheld = /^$/;
    const hasSent = (/** @type {RegExp} */ name) => host.sent.some(([sent]) => name.test(sent));
    await until(() => hasSent(/music-cove/) && hasSent(/data\/parch/), () => host.sent.join());
    assert(!hasSent(/music-parch/));
    assert.deepEqual(visit.lines.filter((line) => /warning|error|Waiting/.test(line)), []);
});

test("a level whose art has not come yet waits for it under a progress bar", async () => {
    const visit = await newcomer();
    const bar = visit.page.getByRole("progressbar");
    host.withheld = /data\/(fort|cave|parch)/;
    await visit.open({ level: "castaway", exec: "wait 8;status;load the-cistern" });
    await visit.screen("play");
    await bar.waitFor();
    host.withheld = /data\/(fort|parch)/;
    await visit.status((status) => status.level?.includes("cistern"));
    assert(await bar.isHidden());
    assert.deepEqual(visit.lines.filter((line) => /warning:|error:|Waiting/.test(line)), []);

    await visit.open({ level: "high-noon" });
    host.withheld = /data\/fort/;
    await visit.screen("play");
    assert.deepEqual(visit.lines.filter((line) => /warning:|error:|Waiting/.test(line)), []);
});

test("only a server on the player's own machine runs commands unasked", () => {
    const asks = (/** @type {string} */ name) =>
        commandsToAskAbout(new URL(`http://${name}/index.html?exec=save`)).length > 0;
    const own = ["localhost", "LOCALHOST:81", "127.0.0.1:8642", "127.1", "[::1]", "a.localhost"];
    const others = ["a.test", "localhost.test", "127.0.0.1.test", "xlocalhost", "localhost@a.test",
        "192.0.2.1", "[2001:db8::1]"];
    assert.deepEqual(own.filter(asks), []);
    assert.deepEqual(others.filter(asks), others);
});

test("a stranger's commands are shown as text, and run only if the player agrees", async () => {
    const visit = await newcomer();
    const { page } = visit;
    const query = { edit: "reef", exec: "place coin 300 228;save;help <b>me</b>" };
    visit.hostname = STRANGE_HOST;
    await visit.open(query);
    await page.getByRole("listitem").getByText("help <b>me</b>").waitFor();
    await page.keyboard.press("Enter");
    await page.locator("main").waitFor({ state: "hidden" });
    await page.keyboard.press("F2");
    await page.keyboard.type("status\n");
    await visit.line(/^> status/);
    assert(!visit.lines.some((line) => /Placed|Saved/.test(line)));

    await visit.open(query);
    await page.getByRole("button", { name: "Run them" }).click();
    await visit.line(/^Saved reef/);
});

test("the page's own words are in the player's language", async () => {
    const visit = await newcomer({ ...DESK, locale: "pt-PT" });
    await visit.page.route(/data\/core/, (route) => route.fulfill({ status: 404 }));
    await visit.open();
    await visit.page.getByRole("alert").getByText(/core.*o servidor respondeu 404/).waitFor();
    await visit.open({ language: "ru" });
    await visit.page.getByRole("alert").getByText(/сервер ответил 404/).waitFor();
    await visit.page.getByRole("link", { name: "Лицензии" }).waitFor();
});

test("a phone's keyboard types, corrects and pastes in the game's fields", async () => {
    const visit = await (await newcomer(PHONE)).open({ edit: "" });
    const { page } = visit;
    const line = page.getByRole("textbox");
    await visit.screen("editor");
    await page.touchscreen.tap(844 / 2, 390 / 2);
    assert(await line.isHidden());
    await page.keyboard.press("Control+Shift+KeyS");
    await line.waitFor();
    await page.keyboard.insertText("Rife");
    await line.fill("Riff Zoës"); // as a correction does, with no keys
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Enter");
    await visit.line(/^Saved riff-zoë in/);
    await line.waitFor({ state: "hidden" });
});

test("text is pasted from other programs, and copied to them", async () => {
    const visit = await (await newcomer()).open();
    await visit.screen("title");
    await visit.page.evaluate(() => navigator.clipboard.writeText("help wait"));
    await visit.press("F2", "Control+KeyV", "Digit2", "Control+KeyC");
    assert.equal(await visit.page.evaluate(() => navigator.clipboard.readText()), "help wait2");
});

test("twins prove, share and preview, and the page keeps the files that they write", async () => {
    const visit = await (await newcomer()).open({ edit: "reef", exec: "place crab 400 200;save" });
    await visit.status((status) => status.light === "proved");
    await visit.open({ edit: "reef", exec: "place crab 500 200;share;status" });
    await visit.status((status) => status.light === "proved");
    assert(visit.lines.includes("Shared /saved/shared/reef.squall"));

    await visit.open();
    await visit.screen("title");
    await visit.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter");
    const stored = () => visit.page.evaluate(() => new Promise((resolve) => {
        const opening = indexedDB.open("squall");
        opening.onsuccess = () => {
            const keys = opening.result.transaction("files").objectStore("files").getAllKeys();
            keys.onsuccess = () => resolve(keys.result.join());
        };
    }));
    await until(async () => /thumbnails\/.*png/.test(await stored()), () => "No thumbnail");
    assert.match(await stored(), /levels\/reef\.replay.*shared\/reef\.squall/);
});

test("it says so if a twin cannot be had, and the game goes on", async () => {
    const visit = await newcomer();
    await visit.page.context().route(/twin\.js/, (route) => route.abort());
    await visit.open({ edit: "reef", exec: "share" });
    await visit.screen("editor");
    await visit.line(/The browser has stopped this work/);
});

test("a level from a link is won with keys, and that outlasts a reload", async () => {
    const visit = await (await newcomer()).open({}, packHash);
    await visit.status((status) => status.level?.endsWith("one"));
    await visit.page.keyboard.down("KeyD");
    await visit.screen("results");

    await visit.page.reload();
    const { screen } = await visit.status(({ frame, screen }) =>
        frame < 100 && !["title", "open_pack"].includes(screen));
    assert.equal(screen, "level_list");
});

test("a phone is played by touch alone", async () => {
    const visit = await newcomer(PHONE);
    await visit.listen();
    await visit.open({}, packHash);
    const start = await visit.screen("play");
    const fingers = await visit.fingers();
    /** @type {[number, number]} */
    const jump = [844 - 50, 390 - 50];
    await fingers("touchStart", [200, 250]);
    await fingers("touchMove", [170, 250]);
    await fingers("touchStart", [170, 250], jump);
    await visit.status((status) => status.x < start.x && status.y < start.y);
    await fingers("touchEnd");
    await visit.line(/Heard/);

    await visit.page.touchscreen.tap(844 - 22, 50);
    await visit.screen("pause");
    await visit.page.touchscreen.tap(844 / 2, 390 / 2 - 40);
    await visit.screen("play");
    await fingers("touchStart", [100, 390 - 74]);
    await visit.screen("results");
});

test("a phone that is held upright is told to turn", async () => {
    const visit = await newcomer({ ...PHONE, viewport: { width: 390, height: 844 } });
    await visit.open();
    await visit.line(/Turn the screen on its side/);
});

test("a pad plays, F11 fills the screen, and a hidden page pauses", async () => {
    const visit = await (await newcomer()).open({ level: "castaway" });
    const start = await visit.screen("play");
    const pad = await visit.page.evaluateHandle(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const gamepad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0,
            axes: [0, 0, 0, 0], buttons };
        Object.assign(navigator, { getGamepads: () => [gamepad] });
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
        return gamepad;
    });
    for (const push of [0.1, 1]) { // SDL takes an axis to be at rest where it first sees it
        await visit.status();
        await pad.evaluate((gamepad, x) => (gamepad.axes[0] = x), push);
    }
    await visit.status((status) => status.x > start.x + 16);

    await visit.press("F11");
    await visit.page.waitForFunction(() => document.fullscreenElement);
    await visit.page.evaluate(() => document.exitFullscreen());
    await visit.screen("pause");
    await visit.press("Enter");
    await visit.screen("play");
    await visit.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    });
    await visit.screen("pause");
});

test("a level is made, audited, kept, downloaded and sent as a link", async () => {
    const visit = await (await newcomer()).open({ edit: "reef", exec: "place coin 300 228;save" });
    await visit.screen("editor");
    await visit.page.keyboard.press("Digit4");
    await visit.line(/The audit is done/);

    await visit.open({ edit: "reef" });
    await visit.screen("editor");
    await visit.page.keyboard.press("Control+KeyE");
    await visit.line(/^Shared/);
    await visit.press("Enter");
    const link = await copiedLink(visit);
    const downloading = visit.page.waitForEvent("download");
    await visit.press("ArrowRight", "Enter");
    const download = await downloading;
    assert.equal(download.suggestedFilename(), "reef.squall");
    assert.equal(link.hash, `#pack=${await readFile(await download.path(), "base64url")}`);

    await visit.open({ level: "reef" });
    await visit.screen("play");
    await visit.page.close();

    const friend = await (await newcomer()).open({}, link.hash);
    await friend.status((status) => status.screen === "play" && status.level?.endsWith("reef"));
});

test("a pack comes in by a drop, and by the picker", async () => {
    const visit = await (await newcomer()).open();
    await visit.screen("title");
    await visit.page.evaluate((bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "Zoë.squall"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, [...pack]);
    await visit.screen("play");

    await visit.open();
    await visit.screen("title");
    await visit.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter");
    await visit.screen("my_levels");
    const picking = visit.page.waitForEvent("filechooser");
    await visit.press("ArrowDown", "Enter");
    await (await picking).setFiles(setting("SQUALL_PACK"));
    await visit.screen("play");
});

test("a voyage is sent as a link, and its island is made by a twin", async () => {
    const visit = await (await newcomer()).open({}, "#voyage=4242");
    await visit.screen("voyage");
    await visit.press("ArrowLeft", "ArrowLeft", "Enter");
    assert.equal((await copiedLink(visit)).hash, "#voyage=4242");
    await visit.press("ArrowRight", "ArrowRight", "Enter", "Enter");
    await visit.status((status) => status.level?.includes("4242"));
});

test("it says so if storage is refused, or a link is cut short, or a level unknown", async () => {
    const visit = await newcomer();
    await visit.page.addInitScript(() => Object.defineProperty(window, "indexedDB", {
        get() {
            throw new DOMException("Refused", "SecurityError");
        },
    }));
    await visit.open({}, packHash.slice(0, 400));
    await visit.line(/The browser will not store anything/);
    await visit.line(/This link is damaged/);
    await visit.screen("title");

    await visit.open({ level: "<b>atlantis</b>" });
    await visit.page.getByRole("alert").getByText("<b>atlantis</b>").waitFor();
});
