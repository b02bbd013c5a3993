"""Eight bars of a jig, short so that the pack stays small."""
from pathlib import Path

import numpy as np

from sound.dsp import add_round, at_level, frames, round_peaks
from sound.encode import write_ogg
from sound.instruments import bass, mandolin

QUAVER_SECONDS = 0.26
QUAVERS_A_BEAT = 3
MELODY = (67, 71, 74, 79, 74, 71, 72, 76, 72, 71, 69, 67,
          69, 72, 76, 74, 71, 67, 66, 69, 74, 69, 66, 62,
          67, 71, 74, 79, 78, 76, 72, 76, 79, 74, 71, 67,
          69, 71, 72, 74, 72, 69, 67, 71, 69, 67, 62, 66)
ROOTS = (43, 50, 48, 43, 45, 43, 38, 45, 43, 40, 48, 43, 45, 38, 43, 38)


def build(pack: Path) -> None:
    loop = np.zeros(frames(len(MELODY) * QUAVER_SECONDS))
    for quaver, key in enumerate(MELODY):
        stress = 1.0 if quaver % QUAVERS_A_BEAT == 0 else 0.7
        add_round(loop, frames(quaver * QUAVER_SECONDS), stress * mandolin(key, QUAVER_SECONDS))
    beat_seconds = QUAVERS_A_BEAT * QUAVER_SECONDS
    for beat, key in enumerate(ROOTS):
        add_round(loop, frames(beat * beat_seconds), bass(key, beat_seconds))
    write_ogg(pack / "music/jig.ogg", round_peaks(at_level(loop, -22)), quality=0)
