"""The built-in bots' decisions, and the one driver that asks bots for moves.

This package is compiled with `engine`, and keeps to the same style. It uses whole numbers only, so that a
seed gives the same game on every platform. Start reading at `driver.py`, then `base.py`.
"""
