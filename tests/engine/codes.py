"""Codes as docs/formats.md gives them, to make ones that the library never would."""

import base64
import zlib

USUAL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
CROCKFORD = "0123456789abcdefghjkmnpqrstvwxyz"


def seal(prefix, payload):
    digits = base64.b32encode(payload + zlib.crc32(payload).to_bytes(4, "little")).decode()
    return f"{prefix}-{digits.translate(str.maketrans(USUAL, CROCKFORD, '='))}"


def forged(code, change):
    """The code with its bytes changed, and a good checksum."""
    prefix, digits = code.split("-")
    digits = digits.translate(str.maketrans(CROCKFORD, USUAL)) + "=" * (-len(digits) % 8)
    return seal(prefix, change(base64.b32decode(digits)[:-4]))
