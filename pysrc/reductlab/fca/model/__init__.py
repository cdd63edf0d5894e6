"""The mathematics of formal contexts."""
