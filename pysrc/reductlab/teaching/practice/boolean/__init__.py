"""Questions about distribution and absorption."""
