"""The record of the released ABI. To add what the header has gained: python -m tests.abi.released"""

import sys
from pathlib import Path

from .header import DECLARATIONS

RECORD = Path(__file__).with_name("released.txt")
OPENING = "# The released ABI. Lines may be added, by `python -m tests.abi.released`, and never changed or removed."


def broken(declarations=DECLARATIONS):
    """The released declarations that no longer hold."""
    current = {OPENING, *declarations.values()}
    return [line for line in RECORD.read_text().splitlines() if line not in current]


if __name__ == "__main__":
    if lines := broken():
        sys.exit("\n".join(["These were released, and have changed or gone:", *lines]))
    RECORD.write_text("\n".join([OPENING, *(DECLARATIONS[name] for name in sorted(DECLARATIONS)), ""]))
