"""The cove: sand, palms and ships."""
from ..island import Island
from ..themes import COVE
from ..timber import hollow
from . import lighthouse, mill, noon, scenery, vessels, vistas, waterspout, whale

VISTAS = {"cove": noon.draw, "cove_dawn": vistas.dawn, "cove_morning": vistas.morning,
          "cove_rainbow": vistas.rainbow, "cove_sunset": vistas.sunset, "cove_storm": vistas.storm,
          "cove_gale": vistas.gale}

LANDMARKS = (whale.draw, vessels.galleon, mill.draw, vessels.flagship, lighthouse.draw,
             waterspout.draw, vessels.lone_mast)

ISLAND = Island(COVE, scenery.catalogue, VISTAS, hollow, landmarks=LANDMARKS)
