"""The modules that bots need, from either the interpreted core or its compiled copy."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType

Importer = Callable[[str], ModuleType]


def interpreted(name: str) -> ModuleType:
    return import_module(f"..{name}", __package__)


class Core:
    """The two copies' classes differ, so a state must only meet functions of its own copy."""

    def __init__(self, load: Importer) -> None:
        self.load = load
        self.action = load("engine.action")
        self.actions = load("engine.actions")
        self.money = load("engine.money")
        self.mortgages = load("engine.mortgages")
        self.notation = load("engine.notation")
        self.rent = load("engine.rent")
        self.steps = load("engine.steps")


core_from = cache(Core)
