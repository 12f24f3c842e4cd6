# Snakemake loads this profile unasked.
cores: all
# pincite takes a lock that ends with the process, so a killed run needs no `--unlock`.
nolock: true
rerun-incomplete: true
# A file that was rewritten with the same bytes triggers nothing, whatever its size.
max-checksum-file-size: 10GB
# The jobs are alike, so there is nothing for a solver to gain.
scheduler: greedy
