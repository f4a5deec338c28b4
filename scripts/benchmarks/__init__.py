"""The measurements behind docs/reference/figures.md. Run them with scripts/bench."""
