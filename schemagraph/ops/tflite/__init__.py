"""TFLite's ops. Importing this package registers every module's signatures and rules."""

from schemagraph.ops.registry import import_rules

import_rules(__name__, __path__)
