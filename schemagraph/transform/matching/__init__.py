"""Finds parts of a graph, by their nodes' names or by their structure."""

from schemagraph.ir.match import MatchConfig, MatchRule, Mismatch
from schemagraph.transform.matching.matcher import Config, as_config, match
from schemagraph.transform.matching.onnx.builtins import builtin
from schemagraph.transform.matching.result import Match, MatchResponse, MatchResult

__all__ = [
    "Config", "Match", "MatchConfig", "MatchResponse", "MatchResult", "MatchRule", "Mismatch", "as_config",
    "builtin", "match",
]  # fmt: skip
