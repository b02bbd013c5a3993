// Text from outside the game: the clipboard, and a phone's keyboard.
import { tr } from "./words.js";

export class Clipboard {
    /** @type {string[]} */
    #pasted = [];
    #isOutdone = false; // the game has copied something that the browser would not take

    constructor() {
        // SDL would stop the browser from pasting. The game hears of the keys a frame later.
        addEventListener("keydown", (event) => {
            const isV = event.key.toLowerCase() === "v" || event.code === "KeyV";
            if (event.ctrlKey || event.metaKey ? isV : event.shiftKey && event.key === "Insert") {
                event.preventDefault = () => {};
            }
        }, true);
        addEventListener("paste", (event) => {
            const text = event.clipboardData?.getData("text/plain");
            if (text && !this.#isOutdone) {
                this.#pasted.push(text);
            }
        });
        addEventListener("blur", () => (this.#isOutdone = false));
    }

    takePasted() {
        return this.#pasted.shift();
    }

    /** Whether the browser took it. @param {string} text */
    async copy(text) {
        try {
            await navigator.clipboard.writeText(text);
            this.#isOutdone = false;
        } catch {
            this.#isOutdone = true;
        }
        return !this.#isOutdone;
    }
}

/**
 * A phone gives a keyboard only to a field of the page's, so one shows while the game wants text.
 * Each change to it is passed on as backspaces and letters, which serves for corrections, pasting
 * and dictation too. It also shows what is typed when the keyboard hides the game's own field.
 */
export class Keyboard {
    #line;
    #isTouched = false; // rather than clicked
    /** The letters of the line that the game has had. @type {string[]} */
    #given = [];
    /** @type {string[]} */
    #typed = [];

    /** @param {HTMLInputElement} line */
    constructor(line) {
        this.#line = line;
        line.placeholder = line.ariaLabel = tr("Type here");
        addEventListener("pointerdown", ({ pointerType, target }) => {
            if (target !== line) {
                this.#isTouched = pointerType !== "mouse";
                this.#clear(); // the game's caret may have moved
            }
        }, true);
        line.addEventListener("input", () => this.#follow());
        line.addEventListener("keydown", (event) => this.#press(event));
        line.addEventListener("keypress", (event) => event.stopPropagation());
    }

    /** @param {boolean} isWanted */
    show(isWanted) {
        const shows = isWanted && this.#isTouched;
        if (shows === this.#line.hidden) {
            this.#line.hidden = !shows;
            this.#clear();
            this.#line[shows ? "focus" : "blur"]();
        }
    }

    takeTyped() {
        return this.#typed.shift();
    }

    #clear() {
        this.#line.value = "";
        this.#given = [];
    }

    #follow() {
        const letters = [...this.#line.value];
        const differs = this.#given.findIndex((letter, index) => letter !== letters[index]);
        const kept = differs < 0 ? this.#given.length : differs;
        this.#typed.push(..."\b".repeat(this.#given.length - kept), ...letters.slice(kept));
        this.#given = letters;
    }

    /** The keys that mean nothing to a line go on to SDL. @param {KeyboardEvent} event */
    #press(event) {
        if (/^(Escape|Tab|ArrowUp|ArrowDown|F\d+)$/.test(event.key)) {
            return;
        }
        event.stopPropagation();
        if (event.key === "Enter" && !event.isComposing) {
            this.#typed.push("\n");
            this.#clear();
        } else if (event.key === "Backspace" && this.#line.value === "") {
            this.#typed.push("\b");
        }
    }
}
