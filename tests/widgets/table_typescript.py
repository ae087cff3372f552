"""Writes js/game/protocol.ts from the board's Python types. Run it after changing one."""

from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from monopoly_widget.widgets.table import messages, protocol

TARGET = Path(__file__).parents[2] / "js" / "game" / "protocol.ts"
HEADER = """\
// Generated from monopoly_widget/widgets/table/{protocol,messages}.py by tests/widgets/table_typescript.py.
// biome-ignore-all format: generated
"""
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null", Any: "unknown"}
ALIASES = {
    "Action": protocol.Action,
    "Speed": protocol.Speed,
    "Cue": protocol.Cue,
    "Request": messages.Request,
}


def spell(shape, imports, expand=False):
    origin, parts = get_origin(shape), get_args(shape)
    if not expand and shape in ALIASES.values():
        return next(name for name, alias in ALIASES.items() if alias == shape)
    if origin is Annotated:
        module, name = parts[1].split(":")
        imports.setdefault(module, set()).add(name)
        return name
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    if origin is None:
        return shape.__name__ if is_typeddict(shape) else PLAIN[shape]
    inner = [spell(part, imports) for part in parts]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin is list and " | " in inner[0]:
        return f"({inner[0]})[]"
    forms = {NotRequired: "{}", list: "{}[]", tuple: "[{}]", dict: "Record<{}>"}
    return forms[origin].format(", ".join(inner))


def interface(shape, imports):
    lines = [f"/** {shape.__doc__} */"] if shape.__doc__ else []
    lines.append(f"export interface {shape.__name__} {{")
    for key, field in get_type_hints(shape, include_extras=True).items():
        lines.append(f"  {key}{'?' * (key in shape.__optional_keys__)}: {spell(field, imports)};")
    return "\n".join([*lines, "}"])


def typescript():
    imports = {}
    shapes = filter(is_typeddict, {**vars(protocol), **vars(messages)}.values())
    blocks = [
        f"export type {name} = {spell(alias, imports, expand=True)};" for name, alias in ALIASES.items()
    ]
    blocks += [interface(shape, imports) for shape in shapes]
    head = [
        f'import type {{ {", ".join(sorted(imports[path]))} }} from "{path}";' for path in sorted(imports)
    ]
    return "\n\n".join([HEADER.rstrip(), "\n".join(head), *blocks]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
