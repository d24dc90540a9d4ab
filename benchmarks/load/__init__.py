"""What the site costs under load, beside two baselines. docs/performance.md has the method."""
