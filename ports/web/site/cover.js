// What covers the game while it is fetched, and once it has stopped.
import { tr } from "./words.js";

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Shows just these of its parts. @param {string[]} parts */
function show(...parts) {
    for (const part of ["img", "progress", "[role=alert]", "#again", "form"]) {
        element(part).hidden = !parts.includes(part);
    }
    element("main").hidden = parts.length === 0;
}

export function wordCover() {
    element("progress").ariaLabel = tr("Loading");
    element("#again").textContent = tr("Start the game again");
    element("a[rel=license]").textContent = tr("Licences");
    element("form p").textContent = tr(
        "This link wants to run these commands. They can change your levels and settings.");
    element("#refuse").textContent = tr("Play without them");
    element("#allow").textContent = tr("Run them");
}

export const uncover = () => show();

/** @param {number} done @param {number} total */
export function showProgress(done, total) {
    Object.assign(element("progress"), { max: total, value: done });
    show("img", "progress");
}

/** For good. @param {string} reason */
export function showEnd(reason) {
    element("[role=alert]").textContent = reason;
    show("img", "[role=alert]", "#again");
}

/**
 * Whether the player lets them run. Blank space is squeezed, so none can be pushed out of sight.
 * @param {string[]} commands
 * @returns {Promise<boolean>}
 */
export function askToRun(commands) {
    const lines = commands.flatMap((text) => text.split(/[;\n]/))
        .map((line) => line.replace(/[\s\p{C}]+/gu, " ").trim()).filter(Boolean);
    element("ol").replaceChildren(...lines.map((line) =>
        Object.assign(document.createElement("li"), { textContent: line })));
    show("form");
    element("#refuse").focus();
    return new Promise((resolve) => {
        element("#refuse").onclick = () => resolve(false);
        element("#allow").onclick = () => resolve(true);
    });
}
