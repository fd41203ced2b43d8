"""Scores on labelled cases."""
