"""Plan, cache, workers and safe writes."""
