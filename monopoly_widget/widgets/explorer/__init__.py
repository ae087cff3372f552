"""The rule explorer: two rule sets side by side, sweeps, and prepared positions."""

from .explorer import Explorer, explore

__all__ = ["Explorer", "explore"]
