"""Formats that fill a whole file. Each public module or package here declares a `DOCUMENT`."""
