"""Hooks and helpers of the build."""
