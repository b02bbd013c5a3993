"""Parch: the Admiral's town of brick and whitewash, at noon."""
from ..island import Island
from ..themes import PARCH
from . import hall, monuments, plumbing, scenery, statue, tiles, vault, vistas

VISTAS = {"parch": vistas.noon, "parch_flats": vistas.flats, "parch_dust": vistas.dust,
          "parch_bank": hall.draw, "parch_eclipse": vistas.eclipse, "parch_rain": vistas.rain,
          "parch_gale": vistas.gale}

LANDMARKS = (statue.draw, monuments.aqueduct, monuments.sundial, vault.draw, plumbing.great_tank,
             plumbing.tap, monuments.mirage)

ISLAND = Island(PARCH, scenery.catalogue, VISTAS, tiles.whitewash, tiles.terracotta, LANDMARKS)
