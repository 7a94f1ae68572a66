"""Text formats. Each module here declares its `ROOMS`, and is found without being listed."""
