#!/usr/bin/python3
"""Marks the Chinese strings in an MSI as double-byte. Usage: mark_double_byte_strings.py MSI

Windows' own tools set bit 15 of such a string's reference count, and Microsoft's "String-Pool
Validation" says that a wrongly marked string does not render correctly. msitools never sets it.
"""

import struct
import sys

import olefile  # type: ignore[import]

# The streams _StringPool and _StringData. An MSI packs two letters of a name into each character.
STRING_POOL = "\u4840\u3f3f\u4577\u446c\u3e6a\u44b2\u482f"
STRING_DATA = "\u4840\u3f3f\u4577\u446c\u3b6a\u45e4\u4824"

HEADER_SIZE = 4
ENTRY = struct.Struct("<HH")  # a string's length in bytes, and its reference count
DOUBLE_BYTE = 0x8000


def marked_pool(pool: bytes, data: bytes) -> bytes:
    """Returns the pool with the mark set on each string that is not ASCII."""
    marked = pool[:HEADER_SIZE]
    offset = 0
    for length, count in ENTRY.iter_unpack(pool[HEADER_SIZE:]):
        # Such a string takes two entries, which msitools writes in one way and reads in another.
        if length == 0 and count != 0:
            sys.exit("error: the MSI has a string of 64 KB or more")

        if not data[offset:offset + length].isascii():
            count |= DOUBLE_BYTE
        marked += ENTRY.pack(length, count)
        offset += length

    if offset != len(data):
        sys.exit("error: the MSI's string pool does not match its strings")
    return marked


def main(path: str) -> None:
    with olefile.OleFileIO(path, write_mode=True) as msi:
        pool = msi.openstream(STRING_POOL).read()
        data = msi.openstream(STRING_DATA).read()
        msi.write_stream(STRING_POOL, marked_pool(pool, data))


if __name__ == "__main__":
    main(sys.argv[1])
