"""A module of rows for each family. The .inc file beside it has the same rows in C, C++ and NPP."""

import importlib
import pkgutil

from row import Row

ROWS: list[Row] = [
    row for module in pkgutil.iter_modules(__path__) for row in importlib.import_module(f"rows.{module.name}").ROWS
]
