"""The full-screen replayer."""
