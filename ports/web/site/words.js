// The page's own few words. package.py puts their translations in index.html.

/** @type {Record<string, string>} */
let translation = {};

/** Takes the first of these that there is, as the game does. @param {readonly string[]} wishes */
export function chooseLanguage(wishes) {
    /** @type {Record<string, Record<string, string>>} */
    const all = { en: {}, ...JSON.parse(document.querySelector("#words")?.textContent ?? "{}") };
    const codes = Object.keys(all);
    const plain = (/** @type {string} */ code) => code.toLowerCase().split(/[-_.]/);
    const nearest = (/** @type {string} */ wish) =>
        codes.find((code) => plain(code).join() === plain(wish).join()) ??
        codes.find((code) => plain(code)[0] === plain(wish)[0]);
    const code = wishes.map(nearest).find(Boolean) ?? "en";
    translation = all[code] ?? {};
    document.documentElement.lang = code.replace("_", "-");
}

/** @param {string} text @param {(string | number)[]} values for its placeholders */
export function tr(text, ...values) {
    let next = 0;
    return (translation[text] ?? text).replace(/%(?:(\d)\$)?[sd]/g,
        (_, number) => String(values[number ? number - 1 : next++]));
}
