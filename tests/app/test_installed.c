// The game as a player gets it: installed, moved, and worked in a real window with real keys.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "squall/platform/clock.h"
#include "support/desktop.h"

enum {
    MAX_POLLS = 400
};

static const char *install_and_move(Scratch *scratch)
{
    const char *build = BUILD_DIR;
    Outcome outcome = process_run(
        scratch, WORDS("cmake", "--install", build, "--prefix", scratch_path(scratch, "prefix")));
    assert_int_equal(outcome.status, 0);
    assert_int_equal(process_run(scratch, WORDS("mv", "prefix", "moved h\u00e9re")).status, 0);

    static const char *const files[] = {
        "applications/squall.desktop", "icons/hicolor/256x256/apps/squall.png",
        "metainfo/games.squall.Squall.metainfo.xml", "man/man6/squall.6"};
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        assert_true(
            scratch_exists(scratch, scratch_format(scratch, "moved h\u00e9re/share/%s", files[i])));
    }
    return scratch_path(scratch, "moved h\u00e9re/bin/squall");
}

SCRATCH_TEST(a_moved_copy_loads_a_level_from_the_console_and_plays_it)
{
    Desktop desktop = desktop_open(scratch);
    desktop_launch(&desktop, WORDS(install_and_move(scratch)));
    assert_contains(desktop_status(&desktop), "\"screen\":\"title\"");

    desktop_console(&desktop, "load castaway");
    const char *before = desktop_await_status(&desktop, "\"level\":\"01-castaway\"");
    assert_contains(before, "moved h\u00e9re/share/squall/levels/01-castaway.tmj");
    assert_contains(before, "\"debug\":false");

    desktop_do(&desktop, "keydown", "Right");
    const char *after = desktop_await_ticks(&desktop, 20);
    desktop_do(&desktop, "keyup", "Right");
    assert_true(number_after(after, "x") > number_after(before, "x") + 20);

    desktop_do(&desktop, "key", "F3");
    desktop_await_status(&desktop, "\"debug\":true");
    desktop_do(&desktop, "key", "F3");
    desktop_await_status(&desktop, "\"debug\":false");

    desktop_do(&desktop, "key", "F12");
    assert_contains(process_await(&desktop.game, "Saved"), USER_FOLDER "/screenshots/");
    desktop_do(&desktop, "key", "F5");
    process_await(&desktop.game, "Reloaded 01-castaway");
    assert_int_equal(process_signal(&desktop.game, SIGTERM).status, 0);
}

SCRATCH_TEST(the_desktop_opens_a_pack_with_the_game)
{
    install_and_move(scratch);
    assert_int_equal(process_run(scratch, WORDS("mv", "moved h\u00e9re/share", "share")).status, 0);
    assert_contains(scratch_read(scratch, "share/applications/squall.desktop"),
                    "\nMimeType=application/x-squall-pack;\n");
    if (process_run(scratch, WORDS("sh", "-c", "command -v update-mime-database")).status != 0) {
        skip();
    }
    assert_int_equal(process_run(scratch, WORDS("update-mime-database", "share/mime")).status, 0);
    assert_contains(scratch_read(scratch, "share/mime/globs2"),
                    ":application/x-squall-pack:*.squall\n");
}

static const char *window_in_the_middle(Desktop *desktop)
{
    const char *place = desktop_do(desktop, "mousemove", "320", "150", "getmouselocation").out;
    return scratch_format(desktop->scratch, "%ld", strtol(strrchr(place, ':') + 1, NULL, 10));
}

SCRATCH_TEST(a_fatal_error_from_a_launcher_shows_in_a_message_box)
{
    Desktop desktop = desktop_open(scratch);
    const char *bare_desktop = window_in_the_middle(&desktop);
    const char *program = SQUALL_PROGRAM;
    Process game = process_start(scratch, WORDS("env", desktop.display, "SDL_VIDEODRIVER=x11",
                                                "SQUALL_RENDERER=software", "SDL_AUDIODRIVER=dummy",
                                                "LSAN_OPTIONS=detect_leaks=0",
                                                "GIO_LAUNCHED_DESKTOP_FILE=squall.desktop", "sh",
                                                "-c", "exec \"$0\" \"$1\" 2>&1", program,
                                                scratch_write(scratch, "empty.tmj", "")));

    // The game's own window has closed by now, so whatever appears is the box.
    process_await(&game, "empty.tmj:1:1: the file is empty");
    for (int polls = 0; strcmp(window_in_the_middle(&desktop), bare_desktop) == 0; polls++) {
        assert_true(polls < MAX_POLLS);
        system_sleep(MILLISECONDS(50));
    }
    desktop_do(&desktop, "windowfocus", "--sync", window_in_the_middle(&desktop), "key", "Return");
    assert_int_equal(process_finish(&game).status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_moved_copy_loads_a_level_from_the_console_and_plays_it),
        scratch_unit_test(the_desktop_opens_a_pack_with_the_game),
        scratch_unit_test(a_fatal_error_from_a_launcher_shows_in_a_message_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
