"""Importing this module registers the signatures and rules of all TFLite's ops."""

from schemagraph.ops.registry import import_rules

import_rules(__package__)
