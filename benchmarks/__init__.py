"""Speed, memory and strength figures. `make bench` runs them all; docs/benchmarks.md holds the latest."""
