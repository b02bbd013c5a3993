"""The effects of the climaxes: shells, the flood, and the two bosses. Each has its loudness."""
from sound.dsp import Wave, after, curve, mix, noise, oscillate, shape, struck
from sound.foley import (blast, bubble, burst, creak, glide, in_room, metal, phrase, scatter,
                         splash, thud, voice, whoosh, wood)
from sound.instruments import DRUMS, horn

Recipes = dict[str, tuple[int, Wave]]

# The formants of three vowels, in hertz.
AH = (730, 1150, 2500)
EH = (560, 1850, 2600)
OO = (340, 760, 2300)


def _hazards() -> Recipes:
    falling = oscillate(curve(0.85, (2100, 1950, 1650, 1250, 800)), (1, 0.12))
    swell = noise(1.7, 45, 420) * (1 + 0.5 * noise(1.7, 2, 7))
    return {
        "shell_whistle": (-22, mix(0.7 * thud(60, 0.2), 0.3 * whoosh(0.85, 900, 3000),
                                   shape(falling * curve(0.85, (0.3, 0.6, 1)), 0.05, 0.05))),
        "shell_blast": (-13, in_room(mix(blast(0.8, 64),
                                         after(0.1, 0.2 * scatter(wood, 12, 0.5, 300, 1400))))),
        "flood_surge": (-21, shape(mix(swell, 0.25 * noise(1.7, 700, 3800),
                                       0.4 * scatter(bubble, 26, 1.5, 140, 620)), 0.6, 0.7)),
    }


def _captain() -> Recipes:
    hiss = noise(0.6, 2800, 8000)
    unsheathing = mix(whoosh(0.3, 2500, 8000), after(0.2, metal(2700, 0.6) / 3))
    bugle = phrase(horn, 0.11, (62, 62, 69), 0.4)
    return {
        "captain_salute": (-17, in_room(mix(unsheathing, after(0.4, bugle)))),
        "captain_point": (-18, mix(metal(3000, 0.45), after(0.07, metal(4000, 0.4)),
                                   wood(240, 0.06))),
        "captain_coil": (-18, mix(0.8 * glide(0.45, 180, 260, 520), whoosh(0.45, 400, 3500))),
        "captain_lunge": (-15, mix(voice(0.2, (270, 330, 250), AH, 0.3), whoosh(0.3, 900, 7000))),
        "captain_hurt": (-15, mix(voice(0.4, (300, 420, 330, 210), OO, 0.3), thud(120, 0.14),
                                  0.5 * splash(0.3))),
        "captain_gasp": (-17, mix(splash(0.5), after(0.08, voice(0.3, (260, 390, 480), EH, 0.7)),
                                  after(0.3, 0.5 * glide(0.45, 520, 390, 190)))),
        "captain_whistle": (-19, shape(oscillate(curve(0.7, (2300, 2500, 2500, 2450)))
                                       * (1 + 0.6 * oscillate(curve(0.7, (34, 38)))), 0.02, 0.1)),
        "wring": (-21, mix(creak(0.5, 300, 30, 90), 0.5 * scatter(bubble, 9, 0.5, 500, 1200))),
        "steam": (-19, mix(struck(hiss, 0.02), 0.6 * thud(140, 0.08))),
        "umbrella": (-18, mix(whoosh(0.12, 300, 1800), after(0.1, thud(170, 0.12)),
                              after(0.1, 0.6 * burst(0.08, 500, 2600)))),
    }


def _admiral() -> Recipes:
    mumble = voice(0.5, (120, 160, 110, 150, 100), (260, 520), 0.4)
    pawing = mix(*(after(0.2 * paw, whoosh(0.16, 300, 1500)) for paw in range(3)))
    return {
        "admiral_snort": (-16, mix(voice(0.45, (85, 100, 135), OO, 0.9), pawing)),
        "admiral_roar": (-14, mix(voice(0.7, (130, 175, 185, 170, 150), AH, 0.6),
                                  *(after(0.1 * boot, thud(95, 0.08)) for boot in range(8)))),
        "admiral_slip": (-17, mix(glide(0.55, 300, 700, 1300, 1500), 0.7 * splash(0.4))),
        "admiral_crash": (-13, in_room(mix(thud(65, 0.4), 0.6 * metal(190, 0.9),
                                           burst(0.2, 300, 3000)))),
        "admiral_muffled": (-15, mix(thud(120, 0.15), after(0.1, mumble))),
        "admiral_signal": (-16, mix(DRUMS["S"], phrase(horn, 0.09, (55, 60, 64, 67), 0.25))),
        "fuse": (-26, shape(noise(0.4, 3000, 8000) * (1 + noise(0.4, 15, 60)), 0.1, 0.1)),
        "keg_boot": (-15,
                     mix(wood(140, 0.2), thud(100, 0.15), after(0.05, creak(0.4, 170, 40, 25)))),
    }


def recipes() -> Recipes:
    return _hazards() | _captain() | _admiral()
