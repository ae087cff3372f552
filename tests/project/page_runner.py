"""Runs the code samples of one Markdown page in order, in one namespace, as a notebook would."""

import doctest
import json
import re
import sys
import tomllib
from textwrap import dedent

_FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def samples(text):
    """Each fenced block: its language, the number of lines before it, and its code."""
    return [(m[2], text.count("\n", 0, m.start(3)), dedent(m[3])) for m in _FENCE.finditer(text)]


def run_page(path):
    """Call this from `python -c`: like a notebook's, its __main__ has no file for workers to import."""
    namespace = vars(sys.modules["__main__"])
    for language, line, code in samples(path.read_text(encoding="utf-8")):
        if language in ("python", "pycon") and code.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(code, {}, path.name, str(path), line)
            session.globs = namespace
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
            if runner.run(session, clear_globs=False).failed:
                sys.exit(1)
        elif language == "python":
            exec(compile("\n" * line + code, path, "exec"), namespace)
        elif language == "toml":
            tomllib.loads(code)
        elif language == "json":
            json.loads(code)
