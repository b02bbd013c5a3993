"""The fort: wet stone at night."""
from ..island import Island
from ..themes import FORT
from ..timber import battlements
from . import scenery, vistas

ISLAND = Island(FORT, scenery.catalogue, {"fort": vistas.draw}, battlements)
