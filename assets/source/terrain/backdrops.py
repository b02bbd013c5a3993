"""Writing a backdrop's parallax layers and their description."""
import json
from pathlib import Path

import numpy as np

from pixels.palette import hex_colour
from pixels.picture import bounds, save_indexed, solid

from .layers import Layer, Vista
from .tileset import Json


def write(name: str, vista: Vista, folder: Path) -> None:
    description: Json = {
        "format": 1, "top": hex_colour(vista.top), "bottom": hex_colour(vista.bottom),
        "layers": [_write_layer(folder, name, layer) for layer in vista.layers]}
    if vista.lightning:
        description["lightning"] = _write_layer(folder, name, vista.lightning)
    _write_description(folder, name, description)
    if name == "cove":
        # A map with no theme gets the cove's sky and sea, without the ship.
        layers = [layer for layer in description["layers"] if "ship" not in layer["image"]]
        _write_description(folder, "plain", {**description, "layers": layers})


def _write_description(folder: Path, name: str, description: Json) -> None:
    (folder / f"{name}.json").write_text(json.dumps(description, indent=1) + "\n")


def _write_layer(folder: Path, name: str, layer: Layer) -> Json:
    """Save only the rows that are drawn on: a software renderer pays for clear pixels too."""
    _, top, _, height = bounds(np.any([solid(frame) for frame in layer.frames], axis=0))
    if layer.repeat_y:
        top, height = 0, len(layer.frames[0])
    image = f"{name}_{layer.name}.png"
    save_indexed(np.vstack([frame[top:top + height] for frame in layer.frames]), folder / image)
    fields = {"image": image, "y": top - layer.above, "parallax": layer.parallax,
              "drift": layer.drift, "frames": len(layer.frames), "ticks": layer.ticks}
    rare = {"repeat_y": layer.repeat_y, "climb": layer.climb}
    return {**fields, **{key: value for key, value in rare.items() if value}}
