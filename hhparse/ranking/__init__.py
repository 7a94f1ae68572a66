"""What cards are worth. Nothing here knows about betting."""
