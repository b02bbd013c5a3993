// The built site on a plain server of its own, and visits to it in headless Chromium.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const PATIENCE_MILLISECONDS = 120_000;
const POLL_MILLISECONDS = 50;
const FOLDER = "/games/squall/"; // a site need not be at the top of its host

/** A name that is not the player's own machine. Chromium is told that it means our server. */
export const STRANGE_HOST = "squall.test";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** Has the game print its status every few frames, for longer than any test lasts. */
const WATCH = "status;wait 8;".repeat(800);

/** @param {string} name */
export function setting(name) {
    const value = process.env[name];
    assert(value, `${name} is not set; run ./run test-port web`);
    return value;
}

/** It compresses nothing, and sends no header but the type. */
export class Host {
    /** The names and sizes of all that it has sent. @type {[string, number][]} */
    sent = [];
    /** Files that it keeps a visitor waiting for, until this changes. */
    withheld = /^$/;

    #server = createServer({ maxHeaderSize: 1 << 16 }, async (request, response) => {
        const name = new URL(request.url ?? "", this.address).pathname.slice(FOLDER.length);
        while (this.withheld.test(name) && !request.destroyed) {
            await sleep(POLL_MILLISECONDS);
        }
        try {
            const bytes = await readFile(path.join(setting("SQUALL_SITE"), name));
            this.sent.push([name, bytes.length]);
            response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "text/plain");
            response.end(bytes);
        } catch {
            response.writeHead(404).end();
        }
    });

    get address() {
        const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
        return `http://127.0.0.1:${port}${FOLDER}index.html`;
    }

    start() {
        return new Promise((resolve) => this.#server.listen(0, "127.0.0.1", () => resolve(this)));
    }

    stop() {
        this.#server.closeAllConnections();
        this.#server.close();
    }
}

export function startChromium() {
    const places = setting("PATH").split(path.delimiter).map((at) => path.join(at, "chromium"));
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? places.find(existsSync),
        args: ["--disable-gpu", "--disable-quic", "--disable-background-networking",
            "--no-proxy-server", `--host-resolver-rules=MAP ${STRANGE_HOST} 127.0.0.1`],
    });
}

/**
 * @template T
 * @param {() => T | Promise<T>} look
 * @param {() => string} describe what was not found
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(look, describe) {
    for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end;) {
        const found = await look();
        if (found) {
            return found;
        }
        await sleep(POLL_MILLISECONDS);
    }
    assert.fail(describe());
}

/**
 * What the console's `status` prints.
 * @typedef {{ screen: string, level: string | null, frame: number, tick: number, x: number,
 *     y: number, popup?: string, light?: string }} Status
 */

/** One tab, followed through what the game prints. */
export class Visit {
    /** @type {string[]} */
    lines = [];
    hostname = "127.0.0.1";
    /** @type {Status[]} */
    #statuses = [];
    /** @type {Error | undefined} */
    #crash;
    #host;

    /** @param {Host} host @param {import("playwright-core").Page} page */
    constructor(host, page) {
        this.#host = host;
        this.page = page;
        page.setDefaultTimeout(PATIENCE_MILLISECONDS);
        page.on("pageerror", (error) => (this.#crash = error));
        page.on("console", (message) => {
            const line = message.text();
            if (line.startsWith('{"screen"')) {
                this.#statuses.push(JSON.parse(line));
            } else {
                this.lines.push(line);
            }
        });
    }

    /** @param {Record<string, string>} query @param {string} hash */
    async open(query = {}, hash = "") {
        await this.page.goto("about:blank");
        this.lines = [];
        this.#statuses = [];
        const exec = [query.exec, WATCH].filter(Boolean).join(";");
        const search = new URLSearchParams({ ...query, exec }).toString();
        const { hostname } = this;
        await this.page.goto(
            Object.assign(new URL(this.#host.address), { hostname, search, hash }).href);
        return this;
    }

    /** @template T @param {() => T} look @param {string} what */
    #until(look, what) {
        return until(() => {
            assert.ifError(this.#crash);
            return look();
        }, () => [`Never saw ${what}`, JSON.stringify(this.#statuses.at(-1)), ...this.lines]
            .join("\n"));
    }

    /** The first from now on that passes. @param {(status: Status) => unknown} test */
    status(test = () => true) {
        const seen = this.#statuses.length;
        return this.#until(() => this.#statuses.slice(seen).find(test), String(test));
    }

    /** @param {string} name */
    screen(name) {
        return this.status((status) => status.screen === name);
    }

    /** @param {RegExp} pattern */
    line(pattern) {
        return this.#until(() => this.lines.find((line) => pattern.test(line)), String(pattern));
    }

    /** Each is given a few frames to take effect. @param {string[]} keys */
    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.status();
            await this.status();
        }
    }

    /** Call it before opening. The first sound then prints "Heard". */
    async listen() {
        await this.page.addInitScript(() => {
            const create = AudioContext.prototype.createScriptProcessor;
            /** @type {typeof create} @this {AudioContext} */
            AudioContext.prototype.createScriptProcessor = function (frames, inputs, outputs) {
                const node = create.call(this, frames, inputs, outputs);
                // A moment later, so as to come after SDL's own listener.
                setTimeout(() => node.addEventListener("audioprocess", ({ outputBuffer }) => {
                    if (outputBuffer.getChannelData(0).some(Boolean)) {
                        console.log("Heard");
                        node.disconnect();
                    }
                }));
                return node;
            };
        });
    }

    /** Returns a function that puts just those fingers on the screen. */
    async fingers() {
        const session = await this.page.context().newCDPSession(this.page);
        /**
         * @param {"touchStart" | "touchMove" | "touchEnd"} type
         * @param {[number, number][]} places
         */
        return (type, ...places) => session.send("Input.dispatchTouchEvent",
            { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    }
}
