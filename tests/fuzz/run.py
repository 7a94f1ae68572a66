"""Coverage-guided fuzzing of every reader. It is not part of CI, and needs `pip install atheris`.

    python -m tests.fuzz.run -max_total_time=600

Other libFuzzer options may follow. A failing input is saved as `crash-...`: its first line is the
file's name and the rest its content. Shrink it and keep it in `found/`, where a test runs it.
"""

import os
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["hhparse"]):
    from hhparse import formats
    from tests.fuzz.harness import damaged, exercise, seeds

    # Readers are imported on first use, which would be too late for them to be instrumented.
    for module in walk_packages(formats.__path__, "hhparse.formats."):
        import_module(module.name)


def one_input(data):
    name, _, content = data.partition(b"\n")
    exercise(ascii(name)[2:-1], content)


def mutated(data, most, seed):
    chance = Random(seed)
    if chance.random() < 0.2:
        return atheris.Mutate(data, most)
    name, _, content = data.partition(b"\n")
    return (name + b"\n" + damaged(content.decode("utf-8", "replace"), chance).encode())[:most]


def main():
    os.environ["HHPARSE_TRACEBACK"] = "1"
    with TemporaryDirectory() as corpus:
        for number, (name, text) in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(f"{name}\n{text}".encode())
        arguments = [sys.argv[0], corpus, "-timeout=20", "-rss_limit_mb=1024", *sys.argv[1:]]
        atheris.Setup(arguments, one_input, custom_mutator=mutated)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
