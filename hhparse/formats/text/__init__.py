"""Read a room's text a line at a time, by its grammar in `grammars/`."""
