"""Which packs only some frameworks need, so that a module's offline download can omit them."""

from collections import defaultdict

from istidaa.runtime.libraries import LIBRARIES
from istidaa.runtime.packs import Pack, Written, package_of

# Any program might import a module from a smaller pack, and leaving it out would save little.
SMALL_BYTES = 60_000


def optional_packs(
    packs: list[Pack], written: list[Written], read: dict[str, set[str]]
) -> dict[str, list[str]]:
    """Each such pack's file, with the libraries and the package that call for it."""
    frameworks = {library.name for library in LIBRARIES if library.framework}
    readers: dict[str, set[str]] = defaultdict(set)
    for library, names in read.items():
        for name in names:
            readers[package_of(name)].add(library)
    found = {}
    for pack, each in zip(packs, written, strict=False):  # The listings follow, and are small.
        # A pack that no library fetches ahead is labelled with its package.
        users = set(pack.libraries) or readers[pack.label]
        is_small = bool(pack.libraries) and each.file.stat().st_size < SMALL_BYTES
        if users and users <= frameworks and not is_small and "stdlib" not in pack.name:
            found[each.file.name] = sorted(users if pack.libraries else {*users, pack.label})
    return found
