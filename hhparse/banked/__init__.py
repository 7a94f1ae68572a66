"""Check and settle a round of hold'em against the house."""
