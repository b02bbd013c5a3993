// What the game calls: the functions of platform/host.h and host/page.c. emcc copies the text of
// each into the program, so they can share nothing but `Module`. They only carry values to and from
// the game's memory; the work is done in site/.
mergeInto(LibraryManager.library, {
    page_run__deps: ["$autoResumeAudioContext", "$dynCall"], // which SDL uses and does not ask for
    page_run__postset: "Module.callPointer = (pointer, value) => wasmTable.get(pointer)(value);",

    /** @param {number} step @param {number} context */
    page_run: function (step, context) {
        Module.page.run(() => Module.callPointer(step, context) !== 0);
        throw "unwind"; // which the runtime expects, and takes for a program that goes on
    },

    /** @param {number} path @param {number} size */
    page_take_file: function (path, size) {
        const file = Module.page.inbox.take();
        return file !== undefined && stringToUTF8(file, path, size) > 0;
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

    /** @param {number} work @param {number} context */
    host_twin_start: function (work, context) {
        return Module.page.twins.start(HEAPU8.slice(0, Module._sbrk(0)), work, context);
    },

    /** @param {number} bytes @param {number} size */
    host_twin_send: function (bytes, size) {
        Module.twin.send(HEAPU8.slice(bytes, bytes + size));
    },

    host_twin_flush: function () {
        Module.twin.flush();
    },

    /** @param {number} twin */
    host_twin_receive: function (twin) {
        const message = Module.page.twins.receive(twin);
        const bytes = message ? Module._malloc(message.length + 1) : 0;
        if (message && bytes !== 0) {
            HEAPU8.set(message, bytes);
        }
        return bytes;
    },

    /** @param {number} twin */
    host_twin_has_failed: function (twin) {
        return Module.page.twins.hasFailed(twin);
    },

    /** @param {number} twin */
    host_twin_stop: function (twin) {
        Module.page.twins.stop(twin);
    },
});
