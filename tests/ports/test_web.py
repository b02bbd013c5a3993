"""The game under Node, and in headless Chromium. Run it with `./run test-port web`."""
import json
import os
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

import proofs

PAGE = proofs.ROOT / "ports/web"
SITE = proofs.BUILD / "web"


def write_pack(path: Path) -> None:
    """Two copies of the editor's template, with the exit a few steps from the start."""
    text = (proofs.ROOT / "assets/templates/cove.tmj").read_text()
    level = json.loads(text.replace("../tilesets/", "squall-art/tilesets/"))
    actors = {actor["type"]: actor for layer in level["layers"] if layer["name"] == "actors"
              for actor in layer["objects"]}
    actors["exit"] |= {"x": actors["player"]["x"] + 96, "y": actors["player"]["y"] - 16}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as pack:
        pack.writestr("pack.json", json.dumps(
            {"format": 1, "id": "steps", "title": "Steps", "levels": ["one.tmj", "two.tmj"]}))
        pack.writestr("one.tmj", json.dumps(level))
        actors["exit"]["x"] += 16
        pack.writestr("two.tmj", json.dumps(level))


class Web(unittest.TestCase):
    def run_script(self, name: str, **settings: str) -> None:
        done = subprocess.run(["npm", "run", "--silent", name], cwd=PAGE, env=os.environ | settings)
        self.assertEqual(done.returncode, 0)

    def test_every_proof_has_its_hash(self) -> None:
        # Given Node's fetch, the runtime would take the path of its code for a URL.
        script = proofs.BUILD / "ports/web/tests/ports/verify_proofs.js"
        start = "delete globalThis.fetch; require(process.argv[1])"
        proofs.check_all(self, ["node", "--eval", start, script])

    def test_the_scripts_pass_eslint_and_tsc(self) -> None:
        self.run_script("check")

    def test_the_site_carries_the_licences(self) -> None:
        text = (SITE / "licences.txt").read_text()
        for name in ("Squall", "Emscripten", "sdl2", "SDL2_mixer", "libzip", "vorbisfile", "zlib"):
            self.assertIn(f"# {name}\n", text)

    def test_the_site_in_chromium(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            pack = Path(folder, "steps.squall")
            write_pack(pack)
            self.run_script("test", SQUALL_SITE=str(SITE), SQUALL_PACK=str(pack))


if __name__ == "__main__":
    unittest.main()
