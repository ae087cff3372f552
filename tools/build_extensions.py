"""Turns modules into extensions with mypyc. `compile_core.py` runs it, in the folder that holds them.

python build_extensions.py COMPILER LIBRARY MODULE ...
"""

import os
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from compiler_hints import write_hints
from mypyc.build import mypycify
from setuptools import Extension, setup

LEVEL = os.environ.get("MYPYC_OPT_LEVEL", "3")
# The core is one large C file, and this has GCC share the work among the cores.
GCC_FLAGS = ["-flto=auto"]
# Zig would otherwise build for this very processor, and trap where C leaves overflow undefined.
ZIG_FLAGS = ["-shared", "-s", "-w", "-DNDEBUG", "-fwrapv", "-fno-sanitize=undefined", "-mcpu=baseline"]


def hints_for(extension: Extension) -> list[str]:
    """One extension holds all the code. Each of the others only loads a module from it."""
    source = Path(next(iter(extension.sources)))
    return ["-include", str(write_hints(source))] if source.name.startswith("__native") else []


def with_setuptools(extensions: list[Extension], is_gcc: bool) -> None:
    for extension in extensions if is_gcc else []:
        extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS, *hints_for(extension)]
        extension.extra_link_args = [*extension.extra_link_args, *GCC_FLAGS]
    setup(
        name="core", packages=[], ext_modules=extensions, script_args=["-q", "build_ext", "--inplace", "-f"]
    )


def with_zig(extension: Extension) -> None:
    """Called directly, because on Windows setuptools drives only Microsoft's compiler."""
    linking = {
        "win32": [
            str(Path(sys.base_prefix, "libs", f"python{sysconfig.get_config_var('py_version_nodot')}.lib"))
        ],
        "darwin": ["-undefined", "dynamic_lookup"],
    }.get(sys.platform, ["-fPIC", "-fno-semantic-interposition"])
    includes = [f"-I{folder}" for folder in [*extension.include_dirs, sysconfig.get_path("include")]]
    target = extension.name.replace(".", "/") + EXTENSION_SUFFIXES[0]
    flags = [*ZIG_FLAGS, f"-O{LEVEL}", *hints_for(extension)]
    arguments = [*flags, *includes, *extension.sources, *linking, "-o", target]
    subprocess.run([sys.executable, "-m", "ziglang", "cc", *arguments], check=True)


def main(compiler: str, library: str, *modules: str) -> None:
    extensions: list[Any] = mypycify(list(modules), opt_level=LEVEL, debug_level="0", group_name=library)
    if compiler == "zig":
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(with_zig, extensions))
    else:
        with_setuptools(extensions, compiler == "gcc")


if __name__ == "__main__":
    main(*sys.argv[1:])
