// What goes out: downloads, and links on the clipboard.
import { packLink, voyageLink } from "./links.js";
import { NEWS } from "./news.js";
import { tr } from "./words.js";

const DOWNLOAD_MILLISECONDS = 60_000; // for the browser to have taken its copy

export class Outbox {
    #files;
    #news;
    #clipboard;

    /**
     * @param {Files} files
     * @param {import("./news.js").News} news
     * @param {import("./typing.js").Clipboard} clipboard
     */
    constructor(files, news, clipboard) {
        this.#files = files;
        this.#news = news;
        this.#clipboard = clipboard;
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
        if (await this.#clipboard.copy(link)) {
            this.#news.tell(NEWS.linkCopied);
        } else {
            setTimeout(() => prompt(tr("Copy this link:"), link));
        }
    }
}
