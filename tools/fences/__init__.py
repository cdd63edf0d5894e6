"""What the ```reductlab fences of all kinds share, and a module for each kind."""
