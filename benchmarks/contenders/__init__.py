"""The programs that race, each on a table that it has already read."""
