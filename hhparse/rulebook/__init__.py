"""The rules in words, and the houses that vary them."""
