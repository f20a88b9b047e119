"""A unit in which the page fetches Python."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Library:
    name: str
    label: str
    # Importing one of these dotted names fetches the library first.
    triggers: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    # Runs on the device before a snapshot is taken. It must open nothing and keep no state.
    setup: str = ""
    # Runs in the build. The files that it reads make up the library's packs.
    probe: str = ""
    # A pattern for our own files that only this library ships.
    owns: str = ""
    framework: bool = False
