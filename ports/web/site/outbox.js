// What goes out: downloads, and links on the clipboard.
import { packLink, voyageLink } from "./links.js";
import { NEWS } from "./news.js";

const DOWNLOAD_MILLISECONDS = 60_000; // for the browser to have taken its copy

export class Outbox {
    #files;
    #news;

    /** @param {Files} files @param {import("./news.js").News} news */
    constructor(files, news) {
        this.#files = files;
        this.#news = news;
    }

    /** @param {string} path */
    download(path) {
        const link = document.createElement("a");
        const file = new Blob([this.#files.readFile(path)], { type: "application/octet-stream" });
        link.href = URL.createObjectURL(file);
        link.download = path.slice(path.lastIndexOf("/") + 1);
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
    }

    /** @param {string} path */
    copyPackLink(path) {
        void this.#copy(packLink(this.#files.readFile(path)));
    }

    /** @param {number} number */
    copyVoyageLink(number) {
        void this.#copy(voyageLink(number));
    }

    /**
     * Where the clipboard is refused, as on a site with no HTTPS, the link is shown.
     * @param {string} link
     */
    async #copy(link) {
        try {
            await navigator.clipboard.writeText(link);
            this.#news.tell(NEWS.linkCopied);
        } catch {
            setTimeout(() => prompt("Squall", link));
        }
    }
}
