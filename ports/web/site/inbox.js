// Files that come in, by a drop, the picker or a link. The game takes each as a dropped file.
import { NEWS } from "./news.js";

const LARGEST_FILE = 256 * 1024 * 1024; // it is held in memory; the game has lower limits

/** @typedef {{ name: string, bytes: Uint8Array }} Arrival */

export class Inbox {
    #files;
    #home;
    #news;
    /** @type {string[]} */
    #waiting = [];

    /** @param {Files} files @param {string} home @param {import("./news.js").News} news */
    constructor(files, home, news) {
        this.#files = files;
        this.#home = home;
        this.#news = news;
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            void this.#read([...(event.dataTransfer?.files ?? [])]);
        });
    }

    /** @param {string[]} endings */
    pick(endings) {
        const picker = document.createElement("input");
        // A phone greys out every file whose ending it does not know.
        picker.accept = matchMedia("(pointer: coarse)").matches ? "" : endings.join();
        picker.type = "file";
        picker.multiple = true;
        picker.onchange = () => this.#read([...(picker.files ?? [])]);
        picker.click();
    }

    /** @param {File[]} chosen */
    async #read(chosen) {
        try {
            if (chosen.some((file) => file.size > LARGEST_FILE)) {
                throw new RangeError();
            }
            this.put(await Promise.all(chosen.map(async (file) =>
                ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }))));
        } catch {
            this.#news.tell(NEWS.fileUnreadable);
        }
    }

    /**
     * Files that come together share a new folder, so a map finds its tilesets. The game makes its
     * own copy of a pack, but anything else may be edited where it is, and so is kept.
     * @param {Arrival[]} arrivals
     */
    put(arrivals) {
        const opened = arrivals.find(({ name }) => /\.(squall|tm[jx])$/i.test(name)) ?? arrivals[0];
        if (!opened) {
            return;
        }
        const parent = /\.squall$/i.test(opened.name) ? "/tmp" : this.#home;
        let number = 1;
        while (this.#files.analyzePath(`${parent}/${number}`).exists) {
            number++;
        }
        this.#files.mkdirTree(`${parent}/${number}`);
        for (const { name, bytes } of arrivals) {
            this.#files.writeFile(`${parent}/${number}/${name}`, bytes);
        }
        this.#waiting.push(`${parent}/${number}/${opened.name}`);
    }

    /** The path of the next file. */
    take() {
        return this.#waiting.shift();
    }
}
