"""The home page, which shows a way into everything else."""
