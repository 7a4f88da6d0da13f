"""The manual's worked examples. docs/examples.md says how they are read."""

import json
import re
import unittest
from pathlib import Path

from engine import fits, has, main, send

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "examples.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^    → (.*?)^    ← (.*?)$(?!\n      )", MANUAL, re.MULTILINE | re.DOTALL)


class Examples(unittest.TestCase):
    def test_each_reply_is_as_shown(self):
        self.assertEqual(len(EXAMPLES), MANUAL.count("    →"))
        reply = {}
        for request, shown in EXAMPLES:
            with self.subTest(request):
                keys = json.loads(request)
                keys.update({key: reply[key] for key, value in keys.items() if value == "…"})
                reply = send(json.dumps(keys))
                has(reply, **json.loads(shown))

    def test_each_request_has_an_example(self):
        requests = (DOCS / "requests.md").read_text(encoding="utf-8")
        tables = "".join(re.findall(r"\| `ask` .*\n((?:\|.*\n)+)", requests))
        # A request is named at the start of a table's row, or of a section.
        listed = set(re.findall(r"^\| `([a-z-]+)`", tables, re.MULTILINE))
        listed |= set(re.findall(r"## .*\n\n`([a-z-]+)`", requests))
        self.assertEqual(listed, {json.loads(request)["ask"] for request, _ in EXAMPLES})

    def test_a_wrong_reply_does_not_fit(self):
        for shown in ({"a": [1]}, {"a": [1, 3]}, {"a": [True, 2]}, {"a": None}, {"b": 1}):
            self.assertFalse(fits({"a": [1, 2]}, shown), shown)


main()
