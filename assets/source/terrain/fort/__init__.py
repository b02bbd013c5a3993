"""The fort: wet stone at night."""
from ..island import Island
from ..themes import FORT
from ..timber import battlements
from . import belfry, gatehouse, gibbet, laundry, scenery, vistas, windmill

LANDMARKS = (gatehouse.draw, belfry.clock, windmill.draw, belfry.great_bell, laundry.mangle,
             gatehouse.dead_beacon, gibbet.draw)

ISLAND = Island(FORT, scenery.catalogue, {"fort": vistas.draw}, battlements, landmarks=LANDMARKS)
