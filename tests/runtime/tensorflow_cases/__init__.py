"""Random configurations of TensorFlow's ops. Importing this package fills `CASES` and `VALUE_CASES`."""

import importlib
import pkgutil

from tests.runtime.tensorflow_cases.building import CASES, VALUE_CASES, Draw

__all__ = ["CASES", "VALUE_CASES", "Draw"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
