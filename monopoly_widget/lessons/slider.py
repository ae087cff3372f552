"""The lessons' slider.

That of ipywidgets has no name for screen readers, and loses its arrow keys to Notebook 7's shortcuts.
"""

import ipywidgets
import traitlets

from ..widgets.base import Widget

SLIDERS = (ipywidgets.IntSlider, ipywidgets.SelectionSlider, ipywidgets.Play)


class Slider(Widget):
    """Stands in for one of `SLIDERS`, and keeps its value in step."""

    _bundle = "slider"

    label = traitlets.Unicode().tag(sync=True)
    stops = traitlets.List(traitlets.Unicode(), help="What each position reads as.").tag(sync=True)
    position = traitlets.Int().tag(sync=True)
    interval = traitlets.Int(help="Milliseconds a step, or 0 for no Play button.").tag(sync=True)

    def __init__(self, control: ipywidgets.ValueWidget) -> None:
        if isinstance(control, ipywidgets.SelectionSlider):
            stops, trait, values = control._options_labels, "index", range(len(control.options))
        else:
            trait, values = "value", range(control.min, control.max + 1, control.step)
            stops = [f"{value:,}" for value in values]

        def position_of(value: int) -> int:
            return (value - values.start) // values.step

        super().__init__(
            label=control.description,
            stops=list(stops),
            position=position_of(getattr(control, trait)),
            interval=getattr(control, "interval", 0),
        )
        traitlets.link((control, trait), (self, "position"), (position_of, values.__getitem__))
