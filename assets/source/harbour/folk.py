"""The islanders, whose words change as the water comes back and their houses are rebuilt."""
from pathlib import Path

from .measures import QUAY, Thing
from .plan import GANGWAY, START

NAN = 574
ISLANDS = 4

FOLK = (("trader", 122, "built voyage"), ("tailor", 204, "built outfits"),
        ("fiddler", 328, "built tunes"), ("biscuit", GANGWAY + 66, f"won {ISLANDS}"),
        ("nipper", 918, "built training"), ("baker", 1124, "built rain-dance"))
"""Where each stands, and what changes their words."""


def _read_words(path: Path) -> dict[str, str]:
    lines = [line for line in path.read_text().splitlines() if line and not line.startswith("#")]
    speeches = ("\n" + "\n".join(lines)).split("\n@")[1:]
    return {name: text for name, _, text in (speech.partition("\n") for speech in speeches)}


def _talker(who: str, x: int, text: str, when: str, **more: str | int) -> Thing:
    facing = "right" if x < START else "left"
    return Thing("talker", x, QUAY, properties={"who": who, "text": text, "facing": facing, **more},
                 when=when)


def talkers() -> list[Thing]:
    words = _read_words(Path(__file__).with_name("words.txt"))
    folk = []
    for won in range(ISLANDS + 1):
        when = f"won {won}, not won {won + 1}"
        folk += [_talker("tolly", NAN, words[f"tolly {won}"], when),
                 _talker("tolly", NAN, words[f"news {won}"], f"new, {when}", hidden=True,
                         scene=True, near=96)]
    for who, x, change in FOLK:
        folk += [_talker(who, x, words[f"{who} before"], f"not {change}"),
                 _talker(who, x, words[f"{who} after"], change)]
    return folk
