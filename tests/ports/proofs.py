"""Holds a port to the hash that each shipped proof recorded on Linux."""
import json
import os
import subprocess
import unittest
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SQUALL_BUILD_DIR", ROOT / "build")).resolve()
FOLDERS = ["levels", "assets/packs", "assets/released", "assets/scenes", "tests/proofs"]


def _find(pattern: str) -> list[str]:
    return sorted(str(path.relative_to(ROOT))
                  for folder in FOLDERS for path in (ROOT / folder).rglob(pattern))


LEVELS, PROOFS = _find("*.tmj"), _find("*.replay")


def recorded_hash(proof: Path) -> str:
    return str(json.loads(proof.read_text())["hash"])


def check_all(test: unittest.TestCase, verify_proofs: Sequence[str | Path],
              environment: Mapping[str, str] | None = None) -> None:
    """`verify_proofs` is the command that runs the port's build of verify_proofs.c."""
    done = subprocess.run([*verify_proofs, *LEVELS, *PROOFS], cwd=ROOT, env=environment,
                          capture_output=True, text=True)
    test.assertEqual(done.returncode, 0, done.stderr)
    test.assertGreater(len(PROOFS), len(LEVELS))
    test.assertEqual(
        dict(zip(PROOFS, (json.loads(line)["hash"] for line in done.stdout.splitlines()))),
        {proof: recorded_hash(ROOT / proof) for proof in PROOFS})
