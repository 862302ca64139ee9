"""Measuring the networks: metrics, baselines and reports."""
