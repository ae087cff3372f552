"""Lets nbval pass where there is no compiler. It is here to apply to notebooks/, which users receive."""

from monopoly_widget._fastpath import why_not_compiled


def pytest_collection_modifyitems(items):
    # Uncompiled, a simulation plays fewer games than the stored one did. Its cell must still run.
    for item in items:
        cell = getattr(item, "cell", None)
        if cell is not None and "simulated" in cell.metadata.get("tags", ()) and why_not_compiled():
            item.options["check"] = False
