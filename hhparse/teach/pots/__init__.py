"""The pot calculator."""
