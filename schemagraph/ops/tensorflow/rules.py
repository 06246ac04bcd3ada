"""Importing this module registers the signatures and rules of all TensorFlow's ops."""

from schemagraph.ops.registry import import_rules

import_rules(__package__)
