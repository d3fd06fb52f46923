"""Compresses a cabinet from wixl again, from standard input to standard output.

MSZIP lets a block refer back to the one before it. wixl compresses each 32 KB block by itself.
"""

import struct
import sys
import zlib

RAW_DEFLATE = -15
MSZIP = 1


def checksum(data):
    whole = len(data) // 4 * 4
    total = int.from_bytes(data[whole:], "big")
    for (word,) in struct.iter_unpack("<I", data[:whole]):
        total ^= word
    return total


def shrink(cabinet):
    folders, _, flags = struct.unpack_from("<HHH", cabinet, 26)
    position, blocks, method = struct.unpack_from("<IHH", cabinet, 36)
    if (cabinet[:4], folders, flags, method) != (b"MSCF", 1, 0, MSZIP):
        sys.exit("expected a plain cabinet with one MSZIP folder")

    result = bytearray(cabinet[:position])
    previous = b""
    for _ in range(blocks):
        # A block is a checksum, its packed and unpacked sizes, "CK", and the deflated bytes.
        (size,) = struct.unpack_from("<H", cabinet, position + 4)
        end = position + 8 + size
        plain = zlib.decompressobj(RAW_DEFLATE, previous).decompress(cabinet[position + 10 : end])

        packer = zlib.compressobj(9, wbits=RAW_DEFLATE, zdict=previous)
        packed = b"CK" + packer.compress(plain) + packer.flush()
        sizes = struct.pack("<HH", len(packed), len(plain))
        result += struct.pack("<I", checksum(sizes + packed)) + sizes + packed
        position, previous = end, plain

    struct.pack_into("<I", result, 8, len(result))
    return result


sys.stdout.buffer.write(shrink(sys.stdin.buffer.read()))
