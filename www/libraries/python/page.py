"""Runs one bot inside Pyodide. Only texts go in and out, so that no object of JavaScript stays behind."""

import base64
import json
import os
import random
import runpy
import shutil
import sys
import traceback

import spieltisch

# Importing one of these takes long, and here it is done once for all games.
for name in "collections copy dataclasses enum functools heapq itertools math pkgutil time typing".split():
    __import__(name)

HOME = "/home/pyodide"
choose = None
main_file = ""


class Ready(BaseException):
    """Ends the bot's script where the program's spieltisch.play would begin to wait."""


def serve(function):
    global choose
    choose = function
    raise Ready


def connect(after, redeal):
    spieltisch._serve, spieltisch._try, spieltisch._redeal = serve, after, redeal


def load(start):
    global main_file
    # Every copy of this interpreter begins with the same random numbers.
    random.seed()
    os.chdir("/")
    for folder in HOME, "/tmp":
        shutil.rmtree(folder, ignore_errors=True)
        os.makedirs(folder, exist_ok=True)
    os.chdir(HOME)
    for path, file in start["files"].items():
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "wb") as out:
            out.write(file.encode() if isinstance(file, str) else base64.b64decode(file["base64"]))
    main_file = os.path.abspath(start["main"])
    sys.path[:0] = map(os.path.abspath, start["folders"])
    sys.dont_write_bytecode = True
    sys.stdout = sys.stderr
    try:
        if start["how"] == "module":
            runpy.run_module(start["target"], run_name="__main__", alter_sys=True)
        else:
            runpy.run_path(start["target"], run_name="__main__")
    except Ready:
        pass
    return {"noFunction": choose is None}


def think(turn):
    return {"move": spieltisch._move_of(choose, turn["state"], turn["legal_moves"], turn["events"])}


def failure(error):
    """Prints the traceback without our own lines, and gives the error with the student's line."""
    report = traceback.TracebackException.from_exception(error)
    places = [frame for frame in report.stack if is_own(frame.filename)]
    report.stack = traceback.StackSummary.from_list(places)
    print("".join(report.format()).replace(HOME, "."), end="", file=sys.stderr)
    if isinstance(error, SyntaxError) and is_own(error.filename or "<"):
        places.append(error)
    words = f"{type(error).__name__}: {getattr(error, 'msg', error)}".removesuffix(": ")
    if not places:
        return {"error": words}
    file, line = os.path.abspath(places[-1].filename), places[-1].lineno
    if file == main_file:
        return {"error": words, "line": line}
    return {"error": f"{words} ({os.path.relpath(file, HOME)}:{line})"}


def is_own(file):
    return not file.startswith(("<", "blob:")) and os.path.abspath(file).startswith(HOME)


def obey(name, order):
    try:
        answer = {"load": load, "think": think}[name](json.loads(order))
    except BaseException as error:
        answer = failure(error)
    # A line that has no end yet would never reach the log.
    sys.__stderr__.flush()
    os.fsync(2)
    return json.dumps(answer)
