"""Cutting, matching, rewriting and building graphs."""
