"""Timings beside the peers. `npm run bench` runs them; they are not tests."""
