"""Questions about formal contexts."""
