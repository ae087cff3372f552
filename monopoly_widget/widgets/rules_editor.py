"""The rules editor as a widget of its own."""

from typing import Any

import traitlets

from ..game.rules import Rules
from .base import Widget
from .rules_form import FormTrait, RulesTrait, rules_schema, serve_rules_request, tie_to_form


class RulesEditor(Widget):
    """Choose a preset and change its options by clicking. `value` is the `Rules` on show.

    >>> editor = RulesEditor("family")
    >>> editor.value.go_bonus
    200
    >>> editor.value = editor.value.replace(craps="off")
    >>> editor
    <RulesEditor: Rules.preset('family', craps='off')>
    """

    _bundle = "rules"

    value = RulesTrait(help="The rules on show. Set it to a `Rules` or a preset's name, or observe it.")

    _form = FormTrait().tag(sync=True)
    _schema = traitlets.Any(read_only=True).tag(sync=True)

    def __init__(self, value: Rules | str = "online", **traits: Any) -> None:
        self.value = value
        self.set_trait("_schema", rules_schema())
        tie_to_form(self, "value", "_form")
        super().__init__(**traits)
        self.on_msg(lambda widget, content, _buffers: serve_rules_request(widget, content))

    def __repr__(self) -> str:
        return f"<RulesEditor: {self.value!r}>"
