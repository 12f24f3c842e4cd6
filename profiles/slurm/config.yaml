# `pincite run --profile slurm`. Each rule states its own threads, memory and time.
executor: slurm
jobs: 200
# Each retry doubles a job's memory.
retries: 2
keep-going: true
# Shared file systems can be slow to show a new file.
latency-wait: 60
