"""The members' guide: a real Arabic PDF, printed by build_scripts/world/print_guide.py."""

from pathlib import Path

PATH = Path(__file__).with_name("guide.pdf")
