"""What all models share: sets as bits, hitting sets, steps and progress."""
