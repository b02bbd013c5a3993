"""The installer and the installed game, under Wine. Run it with `./run test-port windows`."""
import json
import os
import pty
import re
import shutil
import subprocess
import unittest
import zipfile
from pathlib import Path

import proofs
from proofs import BUILD, ROOT
from wine import PATIENCE, Game, Wine, wait_until

USER = "Zoë"
ROAMING = rf"C:\users\{USER}\AppData\Roaming"
USER_FOLDER = rf"{ROAMING}\squall"
SHORTCUT = rf"{ROAMING}\Microsoft\Windows\Start Menu\Programs\Squall.lnk"
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Squall"
ASSOCIATION = r"HKCU\Software\Classes\.squall"

FOLDER = r"C:\Игры Zoë\海 Squall"
GAME = rf"{FOLDER}\squall.exe"
WORK = r"D:\Мои уровни 🦜"
PROGRAMS = BUILD / "ports/windows/tests/ports"

wine = Wine(USER)


def setUpModule() -> None:
    wine.start()
    unittest.addModuleCleanup(wine.close)

    # A second drive, and a server's share that Wine finds in its prefix and not on any network.
    (wine.prefix / "drive_d").mkdir()
    (wine.prefix / "dosdevices/d:").symlink_to("../drive_d")
    shutil.copytree(ROOT / "tests/app/room", wine.path(WORK))
    shutil.copytree(ROOT / "tests/app/room", wine.prefix / "dosdevices/unc/localhost/levels")
    install()


def package(ending: str) -> Path:
    return max(BUILD.glob(f"squall-*-windows{ending}"), key=os.path.getmtime)


def install() -> None:
    # The installer takes the rest of its command line for the folder, and no quotes.
    status = wine.run(package("-setup.exe"), "/S", *f"/D={FOLDER}".split())[0]
    assert status == 0, f"the installer ended with status {status}"


def files_in(folder: Path) -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def has_key(key: str) -> bool:
    return wine.run("reg", "query", key)[0] == 0


class WindowsTest(unittest.TestCase):
    def squall(self, *words: str, folder: str = WORK) -> str:
        """Runs a command that must succeed, and gives its output."""
        status, out, err = wine.run(GAME, *words, folder=folder)
        self.assertEqual(status, 0, err)
        return out


class Simulation(WindowsTest):
    def test_every_proof_has_its_hash(self) -> None:
        proofs.check_all(self, ["wine", PROGRAMS / "verify_proofs.exe"], wine.environment)

    def test_the_installed_game_finds_the_levels_of_its_own_proofs(self) -> None:
        for folder in ("levels", r"assets\released\1.0"):
            proof = rf"{FOLDER}\share\squall\{folder}\01-castaway.replay"
            summary = json.loads(self.squall("replay", proof, "--verify"))
            self.assertEqual(summary["hash"], proofs.recorded_hash(wine.path(proof)))

    def test_a_seed_gives_the_island_that_it_does_on_linux(self) -> None:
        self.squall("generate", "--seed", "1", "--difficulty", "1", "-o", r"new\isle.tmj")
        proof = json.loads(wine.path(rf"{WORK}\new\isle.tmj.replay").read_text())
        self.assertIn(f"seed 1, difficulty 1: level {proof['level_hash']},",
                      (ROOT / "tests/search/catalogue.txt").read_text())


class Files(WindowsTest):
    def test_the_system_layer_keeps_its_promises(self) -> None:
        status, out, err = wine.run(PROGRAMS / "test_system.exe", folder=WORK)
        self.assertEqual(status, 0, out + err)

    def test_every_spelling_of_a_path_finds_the_level_and_its_tiles(self) -> None:
        for path, folder in [("room.tmj", WORK), (r".\ROOM.TMJ", WORK), (r"*om.tmj", WORK),
                             (rf"{WORK}\room.tmj", "C:\\"), (rf"{WORK}\room.tmj".lower(), "C:\\"),
                             (rf"..{WORK[2:]}/room.tmj", WORK),
                             (r"\\localhost\levels\room.tmj", "C:\\")]:
            with self.subTest(path):
                status, _, err = wine.run(GAME, "check", path, folder=folder)
                self.assertEqual((status, err), (0, ""))

    def test_a_replay_finds_its_level_from_another_folder_or_drive(self) -> None:
        wine.path(rf"{WORK}\runs").mkdir()
        for replay, link in [(rf"{WORK}\runs\won.replay", "../room.tmj"),
                             (r"c:\won.replay", rf"{WORK}\room.tmj".replace("\\", "/"))]:
            self.squall("solve", "room.tmj", "-o", replay)
            self.assertEqual(json.loads(wine.path(replay).read_text())["level"], link)
            self.squall("replay", replay, "--verify", folder="C:\\")

    def write_room(self, name: str, **changes: object) -> None:
        room = json.loads(wine.path(rf"{WORK}\room.tmj").read_text())
        room["tilesets"][0].update(changes)
        wine.path(rf"{WORK}\{name}").write_text(json.dumps(room))

    def test_a_level_cannot_send_the_game_to_a_server(self) -> None:
        self.write_room("lure.tmj", image=r"\\localhost\levels\tiles.png")
        self.assertIn("tiles.png", wine.run(GAME, "check", "lure.tmj", folder=WORK)[2])

    def test_a_colon_makes_no_hidden_stream(self) -> None:
        status, _, err = wine.run(GAME, "render", "room.tmj", "-o", "room.tmj:x.png", folder=WORK)
        self.assertEqual(status, 1)
        self.assertIn("room.tmj:x.png: cannot write", err)

    def test_every_kind_of_picture_is_decoded(self) -> None:
        drawn = {}
        for image in (ROOT / "tests/platform/images").iterdir():
            shutil.copy(image, wine.path(WORK))
            self.write_room("pictured.tmj", image=image.name)
            self.squall("render", "pictured.tmj", "--tiles-only", "-o", "drawn.png")
            drawn[image.name] = wine.path(rf"{WORK}\drawn.png").read_bytes()
        self.assertEqual(drawn["noise.webp"], drawn["noise.png"])
        self.assertNotEqual(drawn["grey.jpg"], drawn["noise.png"])


class Terminal(WindowsTest):
    def in_terminal(self, *words: str) -> str:
        """What a line typed at the command prompt in the game's folder shows."""
        screen, terminal = pty.openpty()
        with subprocess.Popen(["wine", "cmd", "/c", *words], env=wine.environment,
                              cwd=wine.path(FOLDER), start_new_session=True,
                              stdin=terminal, stdout=terminal, stderr=terminal) as shell:
            os.close(terminal)
            shown = b""
            try:
                while chunk := os.read(screen, 4096):
                    shown += chunk
            except OSError:  # how a terminal says that nobody has it open
                os.close(screen)
            shell.wait(PATIENCE)
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", " ", shown.decode())

    def test_the_game_asks_for_no_console_and_no_library_but_those_of_windows(self) -> None:
        headers = subprocess.check_output(
            ["x86_64-w64-mingw32-objdump", "--private-headers", wine.path(GAME)], text=True)
        self.assertRegex(headers, r"Subsystem\s+0+2\s")
        for library in re.findall(r"DLL Name: (\S+)", headers):
            self.assertTrue(wine.path(rf"C:\windows\system32\{library.lower()}").exists(), library)

    def test_commands_print_in_a_terminal_in_any_script(self) -> None:
        for program in ("squall", "squall.exe"):
            self.assertRegex(self.in_terminal(program, "check", "Жук.tmj"), r"error:.*Жук")

    def test_the_shell_gets_the_exit_status_and_pipes_work(self) -> None:
        program = rf"{FOLDER}\squall.com"
        self.assertEqual(wine.run(program, "--no-such-option")[0], 2)
        status, out, _ = wine.run(program, "sim", "room.tmj", "--input", "-", folder=WORK,
                                  stdin="10\r\n300 right\r\n")
        self.assertEqual(status, 0)
        self.assertRegex(out, r'^\{"result":"won"[^\r]*\n$')


class Player(WindowsTest):
    def edit_and_pack_a_level(self) -> None:
        editor = Game(wine, GAME, "edit", rf"{WORK}\room.tmj")
        editor.press("b")
        editor.console("paint 2 1 1")
        self.assertTrue(editor.status()["modified"])
        editor.press("ctrl+shift+s", "ctrl+a")
        editor.enter(r"D:\reef")
        editor.await_line("Saved D:/reef.tmj")
        editor.press("ctrl+e")
        editor.await_line("Shared ")
        editor.press("Escape")
        self.assertEqual(editor.quit(), 0)
        cells = json.loads(wine.path(r"D:\reef.tmj").read_text())["layers"][0]["data"]
        self.assertEqual(cells[1 * 20 + 2], 1)

    def open_the_pack_and_win(self) -> None:
        save = wine.path(rf"{USER_FOLDER}\save.json")
        self.assertFalse(save.exists())
        wine.open(rf"{USER_FOLDER}\shared\reef.squall")
        wine.focus("^Squall$")
        wine.xdotool("keydown", "Right")
        wait_until(save.exists, "a win")
        wine.xdotool("keyup", "Right")
        ask_to_close = ("taskkill", "/im", "squall.exe")  # it fails once there is no such process
        self.assertEqual(wine.run(*ask_to_close)[0], 0)
        wait_until(lambda: wine.run(*ask_to_close)[0] != 0, "the game to end")
        self.assertRegex(save.read_text(), r'reef[^}]*"done": true')

    def test_a_level_is_made_packed_and_won_and_outlasts_the_game(self) -> None:
        self.edit_and_pack_a_level()
        self.open_the_pack_and_win()

        kept = files_in(wine.path(USER_FOLDER))
        notes = wine.path(rf"{FOLDER}\docs\my notes.txt")
        notes.write_text("not the installer's")
        self.addCleanup(install)
        self.addCleanup(notes.unlink)
        wine.run(rf"{FOLDER}\uninstall.exe", "/S")  # returns at once, leaving a copy of it at work
        wait_until(lambda: files_in(wine.path(FOLDER)) == {"docs/my notes.txt"}, "the uninstaller")
        self.assertEqual(files_in(wine.path(USER_FOLDER)), kept)
        self.assertFalse(wine.path(SHORTCUT).exists() or has_key(LISTING) or has_key(ASSOCIATION))

    def test_a_damaged_pack_that_is_opened_gets_a_message_box(self) -> None:
        wine.path(rf"{WORK}\torn.squall").write_text("not a pack")
        wine.open(rf"{WORK}\torn.squall")
        wine.focus("^Squall cannot start$")
        wine.xdotool("key", "Return")
        wait_until(lambda: not wine.windows("^Squall"), "the box to close")


class Packages(WindowsTest):
    def test_the_installer_lists_the_game_and_puts_it_in_the_start_menu(self) -> None:
        self.assertTrue(has_key(LISTING) and has_key(ASSOCIATION))
        self.assertIn(b"squall.exe", wine.path(SHORTCUT).read_bytes())

    def test_the_zip_holds_what_is_installed_with_every_licence(self) -> None:
        with zipfile.ZipFile(package(".zip")) as archive:
            zipped = {entry.filename.removeprefix("Squall/")
                      for entry in archive.infolist() if not entry.is_dir()}
        self.assertEqual(files_in(wine.path(FOLDER)), zipped | {"uninstall.exe"})
        built = {path.stem.removeprefix("liblibrary_")
                 for path in (BUILD / "ports/windows").glob("liblibrary_*.a")}
        self.assertIn("sdl2", built)
        self.assertLessEqual({f"licences/{name}.txt" for name in built}, zipped)


if __name__ == "__main__":
    unittest.main()
