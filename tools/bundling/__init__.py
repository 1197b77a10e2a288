"""Building the download, trying it, and running Windows' Python under Wine."""

from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
WORK = PROJECT / ".tools"
