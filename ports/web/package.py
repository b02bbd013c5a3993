#!/usr/bin/env python3
"""Makes the site from an installed tree: package.py STAGED SITE

The game's files go in bundles. Only the first is needed to play. A file host may compress nothing,
so what must come first is compressed here; and it may cache anything, so the name of each large
file changes with its content.
"""
import gzip
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
CORE = "core"
ISLANDS = ("fort", "cave", "parch")
STRING = r'"(?:[^"\\\n]|\\.)*"'

# The first pattern that a file matches names its bundle; any other file is in the core. Those that
# are fetched ahead come in this order, and the rest when the game asks for them.
AHEAD = {
    "sounds": r"assets/sounds/.*\.ogg",
    **{island: rf"assets/(tilesets|backdrops)/{island}.*\.png" for island in ISLANDS},
}
ON_DEMAND = {
    r"music-\1": r"assets/music/([^/]+)/.*\.ogg",
    r"bed-\1": r"assets/ambience/beds/([^/]+)\.ogg",
    "calls": r"assets/ambience/.*\.ogg",
    "released": r"assets/released/.*\.(tmj|replay)",
}


def bundle_of(name: str) -> str:
    for bundle, pattern in (AHEAD | ON_DEMAND).items():
        if found := re.fullmatch(pattern, name):
            return found.expand(bundle)
    return CORE


def write_part(site: Path, name: str, data: bytes, gzipped: bool = False) -> dict[str, object]:
    """A Part, as types.d.ts has it."""
    stem, ending = name.split(".")
    data = gzip.compress(data, compresslevel=6, mtime=0) if gzipped else data
    url = f"data/{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{ending}"
    (site / url).write_bytes(data)
    return {"url": url, "size": len(data), "gzipped": gzipped}


def write_bundles(data: Path, site: Path) -> list[dict[str, object]]:
    bundles: dict[str, dict[str, bytes]] = {name: {} for name in (CORE, *AHEAD)}
    for path in sorted(path for path in data.rglob("*") if path.is_file()):
        name = path.relative_to(data).as_posix()
        bundles.setdefault(bundle_of(name), {})[name] = path.read_bytes()
    return [write_part(site, f"{bundle}.bin", b"".join(files.values()), gzipped=bundle == CORE)
            | {"name": bundle, "isAhead": bundle in AHEAD, "isArt": bundle in ISLANDS,
               "files": [(name, len(content)) for name, content in files.items()]}
            for bundle, files in bundles.items()]


def write_licences(folder: Path, site: Path) -> None:
    ours_first = sorted(folder.iterdir(), key=lambda path: (path.stem != "Squall", path.stem))
    sections = (f"{'#' * 20} {path.stem}\n\n".encode() + path.read_bytes() for path in ours_first)
    (site / "licences.txt").write_bytes(b"\xef\xbb\xbf" + b"\n\n".join(sections))


def page_words(catalogue: Path) -> dict[str, str]:
    """The translations of what the scripts give to tr()."""
    scripts = "".join(path.read_text("utf-8") for path in (HERE / "site").glob("*.js"))
    wanted = re.findall(rf"\btr\(\s*({STRING})", scripts)
    entries = re.findall(rf"^((?:#.*\n)*)msgid ({STRING})\nmsgstr ({STRING})",
                         catalogue.read_text("utf-8").replace('"\n"', ""), re.M)
    return {json.loads(english): json.loads(text) for notes, english, text in entries
            if english in wanted and text != '""' and "#, fuzzy" not in notes}


def write_words(translations: Path, page: Path) -> None:
    """They go in the page itself, since they are for when nothing else can be fetched."""
    words = {path.stem: page_words(path) for path in sorted(translations.glob("*.po"))}
    text = json.dumps(words, ensure_ascii=False).replace("<", r"\u003c")
    page.write_text(page.read_text("utf-8").replace('"words">{}', f'"words">{text}'), "utf-8")


def main(staged: Path, site: Path) -> None:
    data = staged / "share/squall"
    shutil.rmtree(site / "data", ignore_errors=True)
    shutil.copytree(HERE / "site", site, dirs_exist_ok=True)
    (site / "data").mkdir()
    shutil.copy(data / "assets/icons/squall-64.png", site / "icon.png")
    shutil.copy(data / "assets/pictures/logo.png", site / "logo.png")
    write_licences(staged / "licences", site)
    write_words(data / "assets/translations", site / "index.html")

    index = write_bundles(data, site)
    (site / "site.json").write_text(json.dumps({
        "script": write_part(site, "squall.js", (staged / "squall.js").read_bytes())["url"],
        "code": write_part(site, "code.bin", (staged / "squall.wasm").read_bytes(), gzipped=True),
        "index": write_part(site, "index.bin", json.dumps(index).encode(), gzipped=True),
        "core": {key: index[0][key] for key in ("url", "size", "gzipped")},
    }, indent=1))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
