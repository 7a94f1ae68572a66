"""How much input we take before refusing it. Each limit is far above what a real file needs."""

MEGABYTE = 1 << 20

HAND_LINES = 5_000
"""Lines of one hand, not counting blank ones."""
HAND_CHARACTERS = 1_000_000
DOCUMENT_GAP = 4_000_000
"""Characters of a JSON, TOML, XML, CSV or typed file that may go by without ending a hand."""

ZIP_DEPTH = 3
ZIP_EXPANSION = 200
"""A zip may unpack to this many times its size, plus ZIP_ALLOWANCE. Hands pack about 10 to 1."""
ZIP_ALLOWANCE = 64 * MEGABYTE
