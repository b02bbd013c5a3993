"""What sets one island's terrain apart from another's. Tones run from dark to light."""
from dataclasses import dataclass


@dataclass(frozen=True)
class Cap:
    """What lies on a floor. Without lobes it is a coping of dressed stone."""

    surface: str
    tones: str
    thickness: int
    lobes: str = ""
    """How much deeper the hem hangs in each column, repeating."""
    frieze: str = ""
    """The tones of a band of teeth under a coping, if it has one."""


@dataclass(frozen=True)
class Theme:
    name: str
    masonry: bool
    rock: str
    depths: str
    """The joints, faces and glints of the deepest boulders."""
    courses: int
    """Rows of stones in the pattern's height."""
    ground: Cap
    sand: Cap
    wall: str
    wood: str
    boards: str
    roof: str
    water: str
    weed: str
    leaves: str
    sunlit: bool = False
    bricks: bool = False
    """Whether its masonry is small bricks, and not great blocks."""


DRIFTS = "001122333332211000112221100011233444444433322110"

COVE = Theme(
    name="cove", masonry=False, rock="AHIJKF", depths="AHI", courses=4,
    ground=Cap("grass", "mnopq", 5, "024531023101356420134200"),
    sand=Cap("sand", "CDEFG", 8, DRIFTS),
    wall="AAHHHI", wood="ABCDEFG", boards="0AABC", roof="BCDEFG", water="abcdf8",
    weed="np", leaves="mnop", sunlit=True)

FORT = Theme(
    name="fort", masonry=True, rock="013455", depths="012", courses=8,
    ground=Cap("stone", "14567", 7),
    sand=Cap("sand", "1HIJK", 5, DRIFTS),
    wall="01233", wood="0ABCDEF", boards="00AAB", roof="0ABCD6", water="11ab56",
    weed="am", leaves="amnc")

CAVE = Theme(
    name="cave", masonry=False, rock="023456", depths="012", courses=5,
    ground=Cap("grass", "abcde", 4, "013421002354210132001210"),
    sand=Cap("sand", "0HIJK", 6, DRIFTS),
    wall="a<<<bb", wood="0ABCDEF", boards="00AAB", roof="0ABCDE", water="bddef8",
    weed="bd", leaves="abcd")

PARCH = Theme(
    name="parch", masonry=True, rock="ABRUZ9", depths="ABB", courses=10,
    ground=Cap("stone", "KMG88", 6, frieze="BRZ9"),
    sand=Cap("sand", "CEFGL", 6, DRIFTS),
    wall="ONML8", wood="ABCDEFG", boards="HQPOO", roof="ARUZ9G", water="bcdef8",
    weed="cd", leaves="CDEF", sunlit=True, bricks=True)
