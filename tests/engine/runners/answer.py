"""Answers requests through the Python package, as answer.c does through the library."""

import json
import sys
from decimal import Decimal

import tuppence

for line in sys.stdin:
    keys = json.loads(line, parse_float=Decimal)
    try:
        reply = tuppence.ask(keys.pop("ask"), **keys)
    except tuppence.TuppenceError as error:
        reply = {"error": vars(error)}
    print(json.dumps(reply), flush=True)
