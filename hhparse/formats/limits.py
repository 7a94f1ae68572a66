"""How much input we take before refusing it. Each limit is far above what a real file needs."""

MEGABYTE = 1 << 20

FILE_LINE = 8 * MEGABYTE
"""Bytes kept of one line of a file. A JSON file may be all on one line."""
HAND_LINES = 5_000
"""Lines of one hand, not counting blank ones."""
HAND_CHARACTERS = MEGABYTE

ZIP_DEPTH = 3
ZIP_EXPANSION = 200
"""A zip may unpack to this many times its size, plus ZIP_ALLOWANCE. Hands pack about 10 to 1."""
ZIP_ALLOWANCE = 64 * MEGABYTE
