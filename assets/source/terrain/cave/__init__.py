"""The caves: moss, crystals and falling water."""
from ..island import Island
from ..themes import CAVE
from ..timber import hollow
from . import face, fossil, fungus, geode, mine, scenery, vistas, well

LANDMARKS = (fungus.giant_toadstool, mine.pit_head, mine.scales, geode.organ, face.draw,
             well.windlass, well.bucket, well.plug, fossil.draw)

ISLAND = Island(CAVE, scenery.catalogue, {"cave": vistas.draw}, hollow, landmarks=LANDMARKS)
