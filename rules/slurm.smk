# sacct reports a cancelled job as "CANCELLED by 1000". The SLURM plugin (2.8) takes that for a state in
# which the job still runs, and waits for ever. Its other source, squeue, forgets jobs within minutes.

import snakemake_executor_plugin_slurm as slurm_plugin

query_job_status = slurm_plugin.query_job_status


async def query_plain_job_status(*arguments):
    states, seconds = await query_job_status(*arguments)
    return states and {job: state.partition(" ")[0] for job, state in states.items()}, seconds


slurm_plugin.query_job_status = query_plain_job_status
