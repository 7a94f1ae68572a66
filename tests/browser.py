"""Run headless Chromium on a local page, with no other package."""

import os
import shutil
import subprocess
from tempfile import TemporaryDirectory

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_OFFLINE = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)


def chromium(address, *options):
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [CHROMIUM, *_OFFLINE, *as_root, f"--user-data-dir={profile}", *options, address]
        return subprocess.run(
            command, capture_output=True, check=True, timeout=120, encoding="utf-8"
        )
