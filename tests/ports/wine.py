"""A fresh Windows, played by Wine on an X server of its own, and the game running in it."""
import json
import os
import queue
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

PATIENCE = 180
"""Seconds for which anything is awaited."""


def wait_until(is_done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not is_done():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.2)


class Wine:
    def __init__(self, user: str) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        self.prefix = Path(self._scratch.name)
        self.environment = {
            "PATH": os.environ["PATH"], "HOME": str(self.prefix), "USER": user, "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.prefix), "WINEDEBUG": "-all",
            # Otherwise Wine offers to download .NET and a browser, adds to the host's menus, and
            # keeps polling for its pads.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winebus.sys=",
            "SDL_AUDIODRIVER": "dummy", "SQUALL_RENDERER": "software",
        }

    def start(self) -> None:
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
             "800x600x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self._server.stdout
        self.environment["DISPLAY"] = ":" + self._server.stdout.readline().strip()
        # Wine's own services start here, where they hold no pipe that a test will wait on.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
            subprocess.run(command, env=self.environment, check=True, stdin=subprocess.DEVNULL,
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def close(self) -> None:
        """Ends the programs of this prefix, and no others."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.environment)
        self._server.terminate()
        self._server.communicate()
        self._scratch.cleanup()

    def path(self, windows_path: str) -> Path:
        """Where a path such as C:\\Games really is."""
        return self.prefix / "dosdevices" / windows_path[:2].lower() / (
            windows_path[3:].replace("\\", "/"))

    def run(self, *words: str | Path, folder: str = "C:\\",
            stdin: str = "") -> tuple[int, str, str]:
        """Gives the exit status, and what went to stdout and stderr."""
        done = subprocess.run(["wine", *words], env=self.environment, cwd=self.path(folder),
                              input=stdin.encode(), capture_output=True, timeout=PATIENCE)
        return done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode()

    def open(self, windows_path: str) -> None:
        """As a double click would. Unlike Windows, Wine overlooks the user's own file types."""
        self.run("reg", "copy", r"HKCU\Software\Classes", "HKCR", "/s", "/f")
        subprocess.run(["wine", "start", windows_path], env=self.environment, check=True,
                       stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)

    def xdotool(self, *words: str) -> str:
        return subprocess.run(["xdotool", *words], env=self.environment, capture_output=True,
                              text=True, timeout=PATIENCE).stdout

    def windows(self, title: str) -> list[str]:
        return self.xdotool("search", "--onlyvisible", "--name", title).split()

    def focus(self, title: str) -> str:
        """Awaits a window and gives it the keyboard, as a window manager would."""
        wait_until(lambda: self.windows(title), f"a window called {title}")
        window = self.windows(title)[0]
        self.xdotool("windowfocus", "--sync", window)
        return window


class Game:
    """The game in a 640x360 window, worked with real key and mouse events."""

    def __init__(self, wine: Wine, *words: str) -> None:
        self._wine = wine
        self._process = subprocess.Popen(
            ["wine", *words, "--size", "640x360", "--exec", "wait 2; status"],
            env=wine.environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self._lines: queue.Queue[str] = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()
        self.await_line('"screen"')
        self._window = wine.focus("^Squall$")

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line)

    def await_line(self, part: str) -> str:
        passed = ""
        try:
            while part not in (line := self._lines.get(timeout=PATIENCE)):
                assert not line.startswith(("warning:", "error:")), line
                passed += line
        except queue.Empty:
            raise AssertionError(f"the game never printed {part}, but only:\n{passed}") from None
        return line

    def press(self, *keys: str) -> None:
        self._wine.xdotool("key", *keys)

    def enter(self, text: str) -> None:
        self._wine.xdotool("type", text)
        self.press("Return")

    def console(self, line: str) -> None:
        self.press("F2")
        self.enter(line)
        self.press("F2")

    def status(self) -> Any:
        self.console("status")
        return json.loads(self.await_line('"screen"'))

    def quit(self) -> int:
        self.console("quit")
        return self._process.wait(PATIENCE)
