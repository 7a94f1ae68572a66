"""The records that every other layer shares: cards, money, events, claims and findings."""
