"""The blips that stand for speech as it is typed out: one for each kind of voice."""
from sound.dsp import Wave, curve, mix, oscillate, shape, struck
from sound.foley import voice

SECONDS = 0.07


def _tone(pitches: tuple[float, ...], partials: tuple[float, ...]) -> Wave:
    return shape(oscillate(curve(SECONDS, pitches), partials), 0.006, 0.035)


def recipes() -> dict[str, tuple[int, Wave]]:
    return {
        "voice_hum": (-29, _tone((270, 300, 285), (1, 0.45, 0.1))),
        "voice_pluck": (-30, struck(oscillate(curve(0.09, (300, 330)), (1, 0.3, 0.25, 0.08)))),
        "voice_reed": (-32, _tone((225, 220), (1, 0, 0.55, 0, 0.35, 0, 0.15))),
        "voice_brass": (-29, _tone((160, 190, 170), (1, 0.9, 0.75, 0.6, 0.35, 0.2, 0.1))),
        "voice_squawk": (-32, mix(voice(SECONDS, (520, 700, 560), (950, 1700, 2900)),
                                  0.2 * _tone((520, 700, 560), (1,)))),
    }
