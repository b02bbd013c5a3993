"""The caves: moss, crystals and falling water."""
from ..island import Island
from ..themes import CAVE
from ..timber import hollow
from . import scenery, vistas

ISLAND = Island(CAVE, scenery.catalogue, {"cave": vistas.draw}, hollow)
