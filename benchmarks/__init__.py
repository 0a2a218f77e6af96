"""`make bench`: Kitbag's speed beside its yardsticks. docs/speed.md has the method."""
