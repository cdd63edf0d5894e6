"""What every command is made of: options, reading a table, and writing the answer."""
