// The page's address. The query stands for the command line. The fragment holds a pack or a voyage,
// and is never sent to the server.

/** The name of the level that it opens, if any. @param {URL} address */
export function levelIn({ searchParams: query }) {
    const name = query.get("edit") ?? query.get("level");
    return name && !name.startsWith("-") ? name : null;
}

/** @param {URL} address @returns {string[]} */
export function argumentsFor(address) {
    const options = ["language", "set", "exec"].flatMap((name) =>
        address.searchParams.getAll(name).map((value) => `--${name}=${value}`));
    const voyage = /^#voyage=(\d+)$/.exec(address.hash);
    const level = levelIn(address);
    return [
        address.searchParams.has("edit") ? "edit" : "play",
        ...(voyage ? [`--exec=voyage ${voyage[1]}`] : []),
        ...options,
        ...(level ? [level] : []),
    ];
}

/**
 * Commands can change what the player has stored, and anyone can send a link. So they run unasked
 * only from a server on the player's own machine, where scripts use them.
 * @param {URL} address
 */
export function commandsToAskAbout({ hostname, searchParams: query }) {
    const isOwnMachine = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
    return isOwnMachine ? [] : query.getAll("exec").filter((commands) => commands.trim());
}

/** Null if it names none. Throws if it is not whole. @param {string} hash */
export function packIn(hash) {
    const text = /^#pack=(.*)$/.exec(hash)?.[1];
    if (text === undefined) {
        return null;
    }
    const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const endOfZip = "PK\x05\x06";
    if (!letters.includes(endOfZip)) {
        throw new Error("The link has been cut short.");
    }
    return Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
}

/** @param {string} fragment */
const linkTo = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

/** @param {Uint8Array} pack */
export function packLink(pack) {
    const letters = Array.from(pack, (byte) => String.fromCharCode(byte)).join("");
    const text = btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return linkTo(`pack=${text}`);
}

/** @param {number} number */
export const voyageLink = (number) => linkTo(`voyage=${number}`);
