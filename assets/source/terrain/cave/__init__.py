"""The caves: moss, crystals and falling water."""
from ..island import Island
from ..themes import CAVE
from ..timber import hollow
from . import face, fossil, fungus, geode, grotto, mine, scenery, vistas, well

VISTAS = {"cave": grotto.draw, "cave_fungus": vistas.fungus, "cave_mine": vistas.mine,
          "cave_geode": vistas.geode, "cave_temple": vistas.temple, "cave_well": vistas.well,
          "cave_gale": vistas.gale}

LANDMARKS = (fungus.giant_toadstool, mine.pit_head, mine.scales, geode.organ, face.draw,
             well.windlass, well.bucket, well.plug, fossil.draw)

ISLAND = Island(CAVE, scenery.catalogue, VISTAS, hollow, landmarks=LANDMARKS)
