"""Static pictures from plain data: SVG boards and matplotlib plots."""
