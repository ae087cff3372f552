"""Does to a widget what its front end does, through the widget's real message handler."""

import json

import traitlets
from hypothesis import strategies as st

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


class Page:
    def __init__(self, widget):
        self.widget = widget
        self.replies = []
        widget.send = self.replies.append

    def __getitem__(self, trait):
        """As a freshly loaded page would get it."""
        return json.loads(json.dumps(self.widget.get_state(trait)[trait], allow_nan=False))

    def set(self, trait, value):
        """Returns whether Python took the value."""
        try:
            self.widget.set_state({trait: value})
        except traitlets.TraitError:
            return False
        return True

    def edit(self, trait, **options):
        form = self[trait]
        assert self.set(trait, form | {"options": form["options"] | options})

    def send(self, content):
        self.widget._handle_custom_msg(content, [])
        return json.loads(json.dumps(self.replies.pop(), allow_nan=False)) if self.replies else None
