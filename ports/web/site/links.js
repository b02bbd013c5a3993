// The page's address. The query stands for the command line. The fragment holds a pack or a voyage,
// and is never sent to the server.

/** @param {URL} address @returns {string[]} */
export function argumentsFor({ searchParams: query, hash }) {
    const operand = query.get("edit") ?? query.get("level");
    const options = ["language", "set", "exec"].flatMap((name) =>
        query.getAll(name).map((value) => `--${name}=${value}`));
    const voyage = /^#voyage=(\d+)$/.exec(hash);
    return [
        query.has("edit") ? "edit" : "play",
        ...(voyage ? [`--exec=voyage ${voyage[1]}`] : []),
        ...options,
        ...(operand && !operand.startsWith("-") ? [operand] : []),
    ];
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
