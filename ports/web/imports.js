// What the game calls: the functions of platform/host.h and host/page/. emcc copies the text of
// each into the program, so they can share nothing but `Module`. They only carry values to and from
// the game's memory; the work is done in site/.
mergeInto(LibraryManager.library, {
    page_run__deps: ["$autoResumeAudioContext", "$dynCall"], // which SDL uses and does not ask for
    page_run__postset: "Module.callPointer = (to, ...values) => wasmTable.get(to)(...values);",

    /** @param {number} step @param {number} context */
    page_run: function (step, context) {
        Module.page.run(() => Module.callPointer(step, context) !== 0);
        throw "unwind"; // which the runtime expects, and takes for a program that goes on
    },

    page_take_file: function () {
        return Module.giveText(Module.page.inbox.take());
    },

    page_take_pasted: function () {
        return Module.giveText(Module.page.clipboard.takePasted());
    },

    page_take_typed: function () {
        return Module.giveText(Module.page.keyboard.takeTyped());
    },

    /** @param {number} shows */
    page_show_keyboard: function (shows) {
        Module.page.keyboard.show(shows !== 0);
    },

    /** @param {number} text */
    page_copy_text: function (text) {
        void Module.page.clipboard.copy(UTF8ToString(text));
    },

    host_take_news: function () {
        return Module.page.news.take();
    },

    /** @param {number} width @param {number} height */
    host_room: function (width, height) {
        [HEAP32[width >> 2], HEAP32[height >> 2]] = Module.page.screen.room();
        return true;
    },

    /** @param {number} width @param {number} height */
    page_stretch: function (width, height) {
        Module.page.screen.stretch(width, height);
    },

    /** @param {number} fullscreen */
    page_set_fullscreen: function (fullscreen) {
        Module.page.screen.setFullscreen(fullscreen !== 0);
    },

    page_is_fullscreen: function () {
        return Module.page.screen.isFullscreen();
    },

    /** @param {number} path */
    host_has_file: function (path) {
        return Module.page.bundles.has(UTF8ToString(path));
    },

    /** @param {number} path */
    host_has_art_for: function (path) {
        return Module.page.hasArtFor(path === 0 ? null : UTF8ToString(path));
    },

    /** @param {number} endings */
    host_pick_file: function (endings) {
        Module.page.inbox.pick(UTF8ToString(endings).split("|"));
    },

    /** @param {number} path */
    host_download: function (path) {
        Module.page.outbox.download(UTF8ToString(path));
    },

    /** @param {number} path */
    host_copy_pack_link: function (path) {
        Module.page.outbox.copyPackLink(UTF8ToString(path));
    },

    /** @param {number} number */
    host_copy_voyage_link: function (number) {
        Module.page.outbox.copyVoyageLink(number);
    },

    /** @param {number} serve */
    twin_open: function (serve) {
        return Module.page.twins.open(serve);
    },

    /** @param {number} twin */
    twin_close: function (twin) {
        if (twin !== 0) {
            Module.page.twins.close(twin);
        }
    },

    /** @param {number} twin @param {number} bytes @param {number} size */
    twin_ask: function (twin, bytes, size) {
        Module.page.twins.get(twin)?.send(HEAPU8.slice(bytes, bytes + size));
    },

    /** @param {number} twin @param {number} size */
    twin_receive: function (twin, size) {
        const reply = Module.page.twins.get(twin)?.replies.shift();
        HEAP32[size >> 2] = reply?.length ?? 0;
        return Module.giveBytes(reply);
    },

    /** @param {number} twin */
    twin_has_failed: function (twin) {
        return Module.page.twins.get(twin)?.hasFailed ?? true;
    },

    /** @param {number} bytes @param {number} size */
    twin_reply: function (bytes, size) {
        Module.reply(HEAPU8.slice(bytes, bytes + size));
    },
});
