"""Every effect's recipe, with its loudness: the RMS of its loudest tenth of a second, in dB."""
from collections.abc import Iterator

import numpy as np

from sound import battle, speech
from sound.dsp import TAU, Wave, after, curve, frames, gain, mix, noise, oscillate, shape, struck
from sound.dsp import times
from sound.foley import (bell, blast, bubble, burst, creak, glide, in_room, metal, phrase, scatter,
                         splash, thud, voice, whoosh, wood)
from sound.instruments import DRUMS, bass, chime, guitar, harp, horn, mandolin, squeezebox, whistle

Recipes = dict[str, tuple[int, Wave]]

PEAK = 0.72  # leaves room for the codec's overshoot
LOUDNESS_SECONDS = 0.1
SLIDE_GRAIN = 0.2  # seconds

# The formants of three vowels, in hertz.
AH = (730, 1150, 2500)
OH = (480, 820, 2400)
UH = (600, 1250, 2400)


def _grain(wave: Wave) -> Wave:
    """Faded so that copies, overlapped by half, add up to a steady sound."""
    return np.asarray(wave * np.sin(np.linspace(0, np.pi, len(wave))))


def _movement() -> Recipes:
    boing = curve(0.45, (140, 330, 420, 460)) * (1 + 0.16 * np.sin(TAU * 24 * times(0.45)))
    return {
        "step_sand": (-31, mix(struck(noise(0.1, 600, 3000), 0.012), 0.5 * thud(110, 0.05))),
        "step_grass": (-32, mix(struck(noise(0.09, 1800, 6000), 0.01), 0.8 * thud(120, 0.06))),
        "step_stone": (-29, mix(burst(0.035, 900, 4500), 0.7 * thud(190, 0.05),
                                after(0.025, 0.3 * burst(0.03, 1500, 5000)))),
        "step_wood": (-25, mix(wood(190), after(0.03, 0.3 * wood(260, 0.06)))),
        "step_water": (-27, splash(0.18)),
        "jump": (-21, mix(glide(0.13, 250, 400, 560), 0.5 * whoosh(0.13, 500, 3000))),
        "wall_jump": (-20, mix(glide(0.13, 330, 520, 700), 0.9 * burst(0.06, 700, 4000))),
        "land_soft": (-25, mix(thud(115, 0.09), 0.6 * burst(0.09, 400, 2400))),
        "land_hard": (-19, mix(thud(85, 0.2), 0.8 * burst(0.18, 250, 2000))),
        "slide": (-31, shape(noise(0.2, 900, 3200) * (1 + noise(0.2, 20, 70)), 0.04, 0.1)),
        "climb": (-29, mix(creak(0.11, 520, 70, 110), 0.6 * wood(300, 0.05))),
        "push": (-26, mix(creak(0.28, 150, 38, 52, 40), whoosh(0.3, 200, 900))),
        "splash": (-18, mix(splash(0.7), bubble(170, 0.16))),
        "spring": (-18, mix(struck(oscillate(boing, (1, 0.5, 0.3, 0.15))), 0.4 * wood(240))),
    }


def _fanfare() -> Wave:
    tune = (67, 72, 76, 79, 76, 79, 84)
    chord = mix(*(squeezebox(key, 0.9) for key in (60, 64, 67, 76)))
    roll = mix(*(after(0.065 * stroke, DRUMS["s"]) for stroke in range(12)))
    finish = mix(0.35 * chord, bass(36, 0.9), DRUMS["B"], 2 * DRUMS["j"])
    return in_room(mix(phrase(horn, 0.13, [key - 12 for key in tune], 0.9),
                       0.7 * phrase(whistle, 0.13, tune, 0.9), roll, after(0.78, finish)), 0.8)


def _fortunes() -> Recipes:
    return {
        "coin": (-21, mix(phrase(chime, 0.055, (86, 91), 0.1), 0.3 * metal(3100, 0.08))),
        "gem": (-17, in_room(phrase(chime, 0.065, (79, 83, 86, 91, 95, 98), 0.5), 0.6)),
        "heart": (-18, in_room(phrase(whistle, 0.08, (72, 76, 79, 84), 0.2))),
        "powder": (-21, mix(whoosh(0.14, 2000, 6000), after(0.12, metal(1100, 0.07)),
                            after(0.2, metal(1500, 0.12)))),
        "checkpoint": (-17, in_room(mix(phrase(squeezebox, 0.1, (67, 74, 79), 0.3),
                                        after(0.2, 0.25 * bell(784, 0.9))))),
        "win": (-14, _fanfare()),
        "hurt": (-15, mix(voice(0.2, (340, 390, 250), UH), thud(130, 0.12),
                          burst(0.05, 600, 4000))),
        "death": (-15, mix(thud(90, 0.25), burst(0.15, 300, 3000),
                           phrase(squeezebox, 0.1, (69, 65, 62, 56), 0.2))),
        "respawn": (-22, mix(0.6 * whoosh(0.25, 500, 4000), phrase(chime, 0.05, (67, 74, 79), 0))),
    }


def _weapons() -> Recipes:
    return {
        "swing": (-21, mix(whoosh(0.17, 600, 4500), after(0.04, 0.05 * metal(2900)))),
        "hit": (-16, mix(thud(150, 0.12), burst(0.08, 700, 5000), 0.3 * metal(1250, 0.18))),
        "stomp": (-17, mix(thud(140, 0.1), 0.6 * wood(420, 0.05), after(0.03, bubble(330, 0.14)))),
        "knock_out": (-17, mix(wood(330, 0.14), thud(100, 0.2),
                               after(0.12, 0.16 * phrase(chime, 0.08, (96, 91, 96, 91), 0)))),
        "pistol": (-13, in_room(blast(0.45, 130))),
        "empty_click": (-25, mix(metal(1700, 0.03), after(0.06, wood(900, 0.04)))),
        "aim": (-23, mix(metal(1100, 0.04), after(0.08, metal(1400, 0.04)),
                         after(0.15, wood(700, 0.05)))),
        "musket": (-14, in_room(blast(0.6, 100), 0.7)),
        "cannon": (-13, in_room(blast(1.0, 58), 0.7)),
        "ball_impact": (-19, mix(thud(105, 0.16), burst(0.14, 400, 3000),
                                 0.2 * scatter(wood, 6, 0.2, 700, 1600))),
    }


def _creatures() -> Recipes:
    woof = voice(0.13, (260, 430, 330, 200), OH, 0.6)
    cry = voice(0.22, (1000, 1550, 1400, 1200, 950), (1500, 2900), 0.25)
    laugh = [after(0.19 * index,
                   voice(0.15 if index < 4 else 0.4, (pitch, pitch * 1.1, pitch * 0.8), AH, 0.45))
             for index, pitch in enumerate((150, 165, 145, 128, 112))]
    return {
        "guard_question": (-19, mix(voice(0.3, (125, 120, 150, 215), UH),
                                    0.5 * phrase(mandolin, 0.12, (71, 77), 0))),
        "guard_alert": (-14, mix(voice(0.26, (180, 260, 240, 170), AH, 0.35), DRUMS["S"],
                                 *(0.5 * horn(key, 0.22) for key in (64, 70, 76)))),
        "guard_give_up": (-22, mix(voice(0.14, (150, 145), OH),
                                   after(0.17, voice(0.3, (130, 110, 88), OH)))),
        "bark": (-16, mix(woof, after(0.19, 0.85 * woof))),
        "gull": (-22, mix(cry, after(0.25, 0.7 * cry))),
        "crab": (-25, mix(*(after(0.045 * index, wood(pitch, 0.03))
                            for index, pitch in enumerate((1300, 1700, 1400, 1900))))),
        "admiral_laugh": (-15, in_room(mix(*laugh), 0.7)),
        "admiral_hurt": (-14, in_room(mix(voice(0.6, (140, 200, 175, 140, 85), AH, 0.6),
                                          thud(80, 0.25)))),
    }


def _crew() -> Recipes:
    def wingbeats(count: int) -> list[Wave]:
        return [after(0.13 * index, (1 - 0.15 * index) * whoosh(0.11, 300, 1500))
                for index in range(count)]

    strain = voice(0.3, (850, 1300, 1450, 1250, 800), (1500, 2900), 0.35)
    relief = voice(0.12, (1150, 1500, 1300), (1500, 2900), 0.2)
    return {
        "crew_join": (-19, in_room(phrase(whistle, 0.09, (79, 86, 91), 0.25))),
        "crew_leave": (-22, in_room(phrase(whistle, 0.11, (86, 79), 0.2))),
        "crew_boost": (-18, mix(thud(170, 0.08), 0.6 * voice(0.1, (300, 240), UH),
                                after(0.03, bubble(420, 0.18)))),
        "gull_fetch": (-20, mix(*wingbeats(5), after(0.1, 0.7 * strain))),
        "gull_drop": (-21, mix(*wingbeats(2), 0.6 * relief,
                               after(0.06, 0.5 * phrase(chime, 0.05, (74, 79), 0)))),
    }


def _water() -> Recipes:
    filling = mix(*(after(0.06 * index, bubble(260 * 1.2 ** index, 0.1)) for index in range(6)))
    rumble = noise(3.2, 35, 220) * (1 + 0.9 * noise(3.2, 2, 9))
    return {
        "barrel_drum": (-22, mix(wood(150, 0.24), 0.3 * bubble(900, 0.03))),
        "drip": (-27, bubble(850, 0.09)),
        "barrel_full": (-19, mix(filling, after(0.36, 0.5 * chime(84, 0.3)))),
        "barrel_tip": (-18, mix(wood(130, 0.18), after(0.08, splash(0.8)))),
        "barrel_smash": (-15, mix(thud(95, 0.2), 1.4 * burst(0.2, 500, 4500),
                                  0.5 * scatter(wood, 14, 0.4, 200, 800))),
        "hide": (-23, mix(whoosh(0.14, 400, 1500), after(0.1, wood(165, 0.16)))),
        "douse": (-20, mix(0.5 * metal(2300, 0.12), struck(noise(0.6, 2500, 7000), 0.03))),
        "thunder": (-16, mix(0.7 * burst(0.6, 250, 2200), struck(rumble, 0.08),
                             after(0.5, 0.6 * struck(rumble[::-1], 0.3)))),
        "cistern_burst": (-13, mix(blast(0.9, 70), 0.4 * scatter(wood, 18, 0.6, 150, 700),
                                   after(0.1, splash(2.2)))),
    }


def _machines() -> Recipes:
    chain = mix(*(after(0.055 * link, metal(620 + 90 * (link % 3), 0.07)) for link in range(10)))
    return {
        "lever": (-19, mix(0.6 * creak(0.13, 700, 40, 70), after(0.13, wood(210, 0.13)),
                           after(0.13, 0.4 * metal(820)))),
        "plate": (-21, mix(0.6 * whoosh(0.1, 300, 1200), after(0.06, thud(130, 0.12)),
                           after(0.06, 0.4 * metal(560, 0.1)))),
        "gate": (-20, mix(0.4 * chain, whoosh(0.65, 90, 500), after(0.56, thud(90, 0.2)))),
        "lift_creak": (-26, creak(0.5, 380, 35, 75, 95, 55)),
        "plank_crack": (-21, mix(burst(0.03, 1200, 6000), 0.7 * creak(0.2, 460, 90, 35))),
        "plank_crumble": (-20, mix(burst(0.15, 400, 3500), 0.7 * scatter(wood, 9, 0.35, 220, 700))),
        "bell": (-13, mix(bell(392, 3), metal(1500, 0.08), thud(110, 0.15))),
    }


def _moves() -> Recipes:
    """The two slides are grains, which the game overlaps for as long as a slide lasts."""
    gravel = noise(SLIDE_GRAIN, 500, 3800) * (1 + 1.3 * noise(SLIDE_GRAIN, 25, 110))
    hiss = noise(SLIDE_GRAIN, 1800, 7000) * (1 + 0.3 * noise(SLIDE_GRAIN, 8, 30))
    pop = mix(struck(oscillate(curve(0.07, (950, 420, 330)))), 0.5 * burst(0.015, 1500, 6000))
    glugs = mix(*(after(0.07 * index, bubble(380 * 1.19 ** index, 0.07)) for index in range(4)))
    return {
        "skid_dry": (-23, _grain(gravel + 0.7 * noise(SLIDE_GRAIN, 90, 320))),
        "skid_wet": (-29, _grain(hiss + 0.5 * noise(SLIDE_GRAIN, 350, 1100))),
        "dive_dry": (-21, mix(thud(120, 0.09), whoosh(0.2, 500, 3000), burst(0.12, 700, 4000))),
        "dive_wet": (-22, mix(whoosh(0.3, 700, 6500), 0.6 * splash(0.3),
                              0.2 * glide(0.2, 300, 520, 760))),
        "hook": (-18, mix(0.8 * whoosh(0.07, 1500, 6000), after(0.05, metal(1320, 0.3)),
                          after(0.05, 0.6 * wood(420, 0.05)),
                          after(0.1, 0.3 * creak(0.16, 340, 60, 120)))),
        "unhook": (-23, mix(whoosh(0.2, 900, 6000), 0.2 * metal(2100, 0.08),
                            after(0.11, 0.7 * burst(0.025, 2500, 8000)))),
        "rush": (-26, whoosh(0.45, 250, 1800)),
        "reel": (-30, mix(creak(0.1, 640, 60, 90), 0.3 * metal(1900, 0.03))),
        "bottle_full": (-20, mix(glugs, after(0.3, 0.7 * pop), after(0.33, 0.4 * chime(91, 0.2)))),
        "uncork": (-18, mix(pop, after(0.04, 0.35 * whoosh(0.55, 600, 5000)),
                            after(0.1, 0.3 * struck(noise(0.7, 50, 240), 0.12)))),
        "miss": (-25, mix(whoosh(0.16, 1200, 5000), after(0.19, 0.25 * metal(900, 0.07)))),
        "bottle_empty": (-25, mix(glide(0.16, 310, 300), 0.5 * whoosh(0.16, 300, 900))),
        "lob": (-23, mix(whoosh(0.22, 400, 2400), after(0.05, 0.25 * bubble(420, 0.08)))),
        "shatter": (-17, mix(burst(0.08, 2500, 8000), 0.45 * scatter(metal, 11, 0.3, 2200, 4300),
                             0.7 * splash(0.5), after(0.1, struck(noise(0.9, 45, 220), 0.1)))),
        "patter": (-31, _grain(mix(0.5 * noise(0.6, 1500, 6000),
                                   scatter(bubble, 16, 0.52, 900, 2400)))),
    }


def _alarms() -> Recipes:
    yell = mix(voice(0.12, (200, 250), OH, 0.4),
               after(0.1, voice(0.42, (260, 300, 290, 270, 200), AH, 0.45)))
    fizz = struck(noise(0.5, 2500, 7500) * (1 + noise(0.5, 12, 50)), 0.02)
    return {
        "guard_shout": (-14, in_room(yell, 0.8, 0.4)),
        "guard_grunt": (-18, mix(voice(0.24, (190, 150, 105), UH, 0.6), thud(110, 0.12))),
        "guard_wake": (-20, mix(voice(0.13, (110, 120), UH, 0.7),
                                after(0.2, voice(0.3, (120, 140, 200), AH)))),
        "howl": (-16, in_room(voice(0.7, (330, 520, 560, 540, 470, 380), OH, 0.1), 0.8, 0.4)),
        "growl": (-21, voice(0.4, (75, 90, 85, 110), UH, 0.95)),
        "whine": (-24, voice(0.35, (820, 980, 900, 640), (1000, 2400), 0.05)),
        "snore": (-29, mix(voice(0.55, (48, 58, 66), OH, 0.9),
                           after(0.65, 0.25 * whoosh(0.5, 900, 1600)))),
        "wind_up": (-22, mix(whoosh(0.2, 2500, 7500), after(0.08, 0.22 * metal(3300, 0.3)))),
        "parry": (-15, in_room(mix(metal(1850, 0.5), 0.7 * metal(2470, 0.35),
                                   1.5 * burst(0.03, 1500, 8000), 0.6 * thud(220, 0.05)))),
        "takedown": (-18, mix(thud(80, 0.22), 0.5 * burst(0.12, 200, 1100),
                              after(0.1, 0.3 * phrase(guitar, 0.07, (55, 62, 67), 0)))),
        "fizzle": (-22, mix(metal(1500, 0.03), after(0.04, 0.5 * fizz),
                            after(0.35, 0.5 * bubble(240, 0.12)))),
        "relight": (-22, mix(burst(0.07, 2000, 7000), after(0.06, whoosh(0.4, 120, 900)))),
        "alarm": (-16, mix(*(after(0.1 * stroke, mix(bell(1046, 0.6) * (1 - stroke % 2 * 0.3),
                                                     0.5 * metal(2600, 0.04)))
                             for stroke in range(4)))),
    }


def _interface() -> Recipes:
    return {
        "menu_move": (-26, wood(660, 0.06)),
        "menu_accept": (-21, phrase(mandolin, 0.06, (74, 81), 0)),
        "menu_back": (-23, phrase(guitar, 0.06, (69, 62), 0)),
        "menu_deny": (-22, mix(phrase(squeezebox, 0.11, (50, 50), 0.1),
                               phrase(squeezebox, 0.11, (51, 51), 0.1))),
        "medal": (-17, mix(phrase(harp, 0.05, (67, 71, 74, 79), 0),
                           after(0.2, 0.4 * bell(1568, 0.9)))),
        "editor_place": (-26, mix(wood(380, 0.06), 0.6 * bubble(500, 0.04))),
        "editor_erase": (-28, mix(whoosh(0.1, 900, 3500), 0.3 * glide(0.08, 520, 300))),
    }


def _finish(wave: Wave, decibels: float) -> Wave:
    """Set the loudness, and drop the inaudible end, which would only cost decoding time."""
    window = frames(LOUDNESS_SECONDS)
    energy = np.cumsum(np.pad(wave, window) ** 2)
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    wave = np.tanh(wave * (gain(decibels) / loudest / PEAK)) * PEAK

    end = np.flatnonzero(np.abs(wave) > gain(decibels - 40))[-1]
    return shape(wave[:end], 0.0005, 0.01)


def render_all() -> Iterator[tuple[str, Wave]]:
    for group in (_movement, _fortunes, _weapons, _creatures, _water, _machines, _moves, _alarms,
                  _interface, _crew, battle.recipes, speech.recipes):
        for name, (decibels, wave) in group().items():
            yield name, _finish(wave, decibels)
