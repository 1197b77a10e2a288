"""The languages that the person at this computer has asked their system for."""

import contextlib
import ctypes
import locale
import os
import sys
from pathlib import Path

_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_languages() -> list[str]:
    """The best first. As in gettext, `LANGUAGE` comes before all else."""
    listed = [code for code in os.environ.get("LANGUAGE", "").split(":") if code]
    # A terminal on these two may set LANG to English whatever the system is in.
    desktop = {"win32": _of_windows, "darwin": _of_macos}.get(sys.platform, list)()
    return [*listed, *desktop, *[code for code in map(os.environ.get, _VARIABLES) if code][:1]]


def _of_windows() -> list[str]:
    number = vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage()
    return [locale.windows_locale[number]] if number in locale.windows_locale else []


def _of_macos() -> list[str]:
    import plistlib

    with contextlib.suppress(Exception):  # plistlib has errors of many kinds
        preferences = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
        return list(map(str, preferences["AppleLanguages"]))
    return []
