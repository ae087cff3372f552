"""Compile a copy of the core with mypyc: `python tools/compile_core.py` refreshes the checkout's copy."""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

PACKAGE = Path(__file__).resolve().parent.parent / "monopoly_widget"
fastpath = SimpleNamespace(**runpy.run_path(str(PACKAGE / "_fastpath.py")))

SETUP = """
from mypyc.build import mypycify
from setuptools import setup

extensions = mypycify({modules!r}, opt_level={level!r}, debug_level="0", group_name={library!r})
for extension in extensions:
    extension.extra_compile_args = [*extension.extra_compile_args, *{flags!r}]
    extension.extra_link_args = [*extension.extra_link_args, *{flags!r}]
setup(name="core", packages=[], ext_modules=extensions, script_args=["-q", "build_ext", "--inplace", "-f"])
"""
# The core is many small functions, which gain from being inlined across C files. Only GCC knows these flags.
GCC_FLAGS = ["-flto=auto", "--param=max-inline-insns-auto=100", "--param=inline-unit-growth=150"]


class CompileError(Exception):
    """There is no C compiler, or mypyc refused the sources."""


def _build(scratch: Path, modules: list[Path], flags: list[str]) -> None:
    level = os.environ.get("MYPYC_OPT_LEVEL", "3")
    names = [path.as_posix() for path in modules]
    script = SETUP.format(modules=names, level=level, library=fastpath.LIBRARY, flags=flags)
    (scratch / "setup.py").write_text(script, encoding="utf-8")
    build = subprocess.run(
        [sys.executable, "setup.py"], cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if build.returncode:
        raise CompileError(build.stdout.decode(errors="replace").strip())


def compile_copy(scratch: Path, package: Path = PACKAGE) -> Path:
    """Build the `_compiled` folder somewhere under the empty folder `scratch`, and give its path."""
    sources = fastpath.read_sources(package)
    copy = scratch.joinpath(*fastpath.COPY.split("."))
    for name, source in {"__init__.py": b"", "../__init__.py": b"", **sources}.items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).write_bytes(source)
    modules = sorted(path.relative_to(scratch) for path in copy.rglob("*.py") if path.stem != "__init__")
    try:
        _build(scratch, modules, GCC_FLAGS if sys.platform == "linux" else [])
    except CompileError:
        if sys.platform != "linux":
            raise
        _build(scratch, modules, [])
    # With the sources gone, a module that fails to load cannot quietly run interpreted.
    for path in modules:
        (scratch / path).unlink()
    (copy.parent / fastpath.STAMP).write_text(fastpath.source_hash(sources), encoding="utf-8")
    return copy


def compile_in_place(package: Path = PACKAGE) -> None:
    """Bring the package's own copy up to date. Programs that have the old one loaded carry on with it."""
    if fastpath.why_not_current(package) is None:
        return
    with tempfile.TemporaryDirectory() as scratch:
        built = compile_copy(Path(scratch), package)
        # A rename is atomic only within one file system, so the new copy moves next door first.
        with tempfile.TemporaryDirectory(
            prefix="_compiled-", dir=package, ignore_cleanup_errors=True
        ) as door:
            arrived = shutil.move(built, door)
            if (package / built.name).exists():
                os.rename(package / built.name, Path(door, "old"))
            os.rename(arrived, package / built.name)


if __name__ == "__main__":
    try:
        compile_in_place()
    except CompileError as error:
        sys.exit(f"{error}\nThe core was not compiled. Simulations still run, more slowly.")
    print("The compiled core is up to date.")
