"""Asks the runner that the command line names, and compares its parsed replies."""

import json
import subprocess
import sys
import unittest

_runner = subprocess.Popen(
    sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
)


def send(text):
    print(text.replace("\n", "\f"), file=_runner.stdin, flush=True)
    return json.loads(_runner.stdout.readline())


def attempt(request, /, **keys):
    return send(json.dumps({"ask": request, **keys}, ensure_ascii=False))


def ask(request, /, **keys):
    reply = attempt(request, **keys)
    assert "error" not in reply, reply
    return reply


def refusal(request, /, **keys):
    return attempt(request, **keys)["error"]


def then(match, request, /, **keys):
    return ask(request, record=match["record"], **keys)


def fits(found, shown):
    """Keys that are not shown do not matter, nor does the rest of a list after "…"."""
    if type(found) is not type(shown):
        return False
    if isinstance(shown, dict):
        return all(fits(found.get(key), value) for key, value in shown.items())
    if isinstance(shown, list):
        if shown[-1:] == ["…"]:
            found, shown = found[: len(shown) - 1], shown[:-1]
        return len(found) == len(shown) and all(map(fits, found, shown))
    return found == shown


def has(found, /, **shown):
    assert fits(found, shown), f"{found} does not fit {shown}"


def main():
    passed = unittest.main(argv=sys.argv[:1], exit=False).result.wasSuccessful()
    # A runner reports its leaks as it ends.
    _runner.communicate()
    sys.exit(_runner.returncode or not passed)
