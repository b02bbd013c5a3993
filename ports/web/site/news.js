// What the page has to tell the player. The game words it, in the player's language.

/** As HostNews in platform/host.h. */
export const NEWS = {
    none: 0,
    storageRefused: 1,
    linkDamaged: 2,
    linkCopied: 3,
    fileUnreadable: 4,
    heldUpright: 5,
};

export class News {
    /** @type {number[]} */
    #waiting = [];

    /** @param {number} news */
    tell(news) {
        this.#waiting.push(news);
    }

    take() {
        return this.#waiting.shift() ?? NEWS.none;
    }
}
