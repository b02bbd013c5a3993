"""The fort: wet stone at night."""
from ..island import Island
from ..themes import FORT
from ..timber import battlements
from . import belfry, gatehouse, gibbet, laundry, scenery, storm, vistas, windmill

VISTAS = {"fort": storm.draw, "fort_moon": vistas.moon, "fort_lamplight": vistas.lamplight,
          "fort_aurora": vistas.aurora, "fort_daybreak": vistas.daybreak, "fort_gale": vistas.gale}

LANDMARKS = (gatehouse.draw, belfry.clock, windmill.draw, belfry.great_bell, laundry.mangle,
             gatehouse.dead_beacon, gibbet.draw)

ISLAND = Island(FORT, scenery.catalogue, VISTAS, battlements, landmarks=LANDMARKS)
