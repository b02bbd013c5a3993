"""The drawing kit. A picture is an array of palette letters, and a shape is a boolean mask.

palette  letters, ramps and colour swaps
masks    shifting, growing and rims of shapes
picture  operations on finished pictures, and saving them
canvas   a picture with coordinates, which makes shapes of its own size
grids    pictures typed as text
"""
