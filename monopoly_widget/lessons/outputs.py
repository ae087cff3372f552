"""Outputs that change after their cell has run, each with a still copy for pages with no kernel."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets
from IPython.core.formatters import DisplayFormatter
from IPython.core.getipython import get_ipython
from IPython.display import display

from .slider import SLIDERS, Slider
from .text import literal, protect_money

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

Output = dict[str, Any]


def as_output(thing: object) -> Output:
    """What a notebook stores for anything that can be displayed. A string is Markdown."""
    data: dict[str, Any]
    metadata: dict[str, Any] = {}
    if isinstance(thing, str):
        data = {"text/markdown": protect_money(thing), "text/plain": thing}
    else:
        shell = get_ipython()
        formatter: Any = shell.display_formatter if shell else DisplayFormatter()
        data, metadata = formatter.format(thing)
    return {"output_type": "display_data", "data": data, "metadata": metadata}


def live(widget: ipywidgets.Widget, still: Output) -> Output:
    """The widget where widgets run, and `still` everywhere else."""
    view = {"model_id": widget.model_id, "version_major": 2, "version_minor": 0}
    return {**still, "data": {**still["data"], WIDGET_VIEW: view}}


def running_cell() -> object:
    """Something that is equal within one run of one cell, and only then."""
    shell = get_ipython()
    return shell.execution_count if shell else object()


def publish(outputs: Sequence[Output]) -> None:
    for output in outputs:
        if get_ipython() is None:
            print(output["data"]["text/plain"])
        else:
            display(output["data"], metadata=output["metadata"], raw=True)  # type: ignore[no-untyped-call]


def _describe(control: ipywidgets.ValueWidget) -> str:
    setting = getattr(control, "label", None) or control.value
    if isinstance(setting, bool):
        setting = "on" if setting else "off"
    return f"{literal(control.description)}: **{literal(setting)}**"


def _dress(control: ipywidgets.ValueWidget) -> ipywidgets.Widget:
    """The control with room for its label."""
    if isinstance(control, SLIDERS):
        control = Slider(control)
        control.layout.width = "400px"
    else:
        control.style.description_width = "initial"
        control.layout.width = "auto"
    control.layout.margin = "4px 24px 4px 0"
    if control.has_trait("indent"):
        control.indent = False
    return control


def playground(draw: Callable[..., object], controls: Mapping[str, ipywidgets.ValueWidget]) -> list[Output]:
    """The controls, then what `draw` makes of their values, drawn again whenever one of them moves."""

    def drawn() -> list[object]:
        things = draw(**{name: control.value for name, control in controls.items()})
        return list(things) if isinstance(things, tuple) else [things]

    def redraw(_: object) -> None:
        try:
            things = drawn()
        except Exception as error:  # An error in a callback would otherwise vanish.
            things = [f"**That setting gives no result.** {literal(error)}"]
        for number, frame in enumerate(frames):
            part = things[number : None if frame is frames[-1] else number + 1]
            # A widget that is already on show updates itself, and would flicker if shown again.
            if list(map(id, part)) != list(map(id, on_show[number])):
                frame.outputs, on_show[number] = tuple(map(as_output, part)), part

    on_show = [[thing] for thing in drawn()]
    first = [as_output(thing) for [thing] in on_show]
    frames = [ipywidgets.Output(outputs=(output,)) for output in first]
    panel = ipywidgets.HBox(list(map(_dress, controls.values())), layout={"flex_flow": "row wrap"})
    for control in controls.values():
        control.observe(redraw, "value")
    settings = as_output(f"*Run the notebook to change:* {' · '.join(map(_describe, controls.values()))}")
    return [live(panel, settings), *map(live, frames, first)]
