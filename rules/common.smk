# The config, the output folder, and the functions that name the rules' inputs.

import json
from pathlib import Path

from pincite.acquire.fingerprint import fingerprint
from pincite.config import CONFIG_FILE, MODEL_NAMES, anchored, validate_settings
from pincite.errors import PinciteError
from pincite.digests import code_hash, files_digest, folder_digest
from pincite.incremental.folder import claim_folder
from pincite.locations import SHIPPED_MODELS, WORKFLOW, anchor_environment


configfile: CONFIG_FILE


try:
    settings = anchored(validate_settings(config), Path.cwd())
except PinciteError as error:
    raise WorkflowError(str(error)) from None

anchor_environment()
if workflow.is_main_process:
    lock = claim_folder(Path(settings.out))


workdir: settings.out


# Snakemake sets OMP_NUM_THREADS to each job's threads; these libraries read their own variables.
shell.prefix("set -euo pipefail; export {{POLARS_MAX,RAYON_NUM}}_THREADS=$OMP_NUM_THREADS; ")


wildcard_constraints:
    shard="[0-9a-f]+",
    batch="[0-9a-f]+",
    name="[a-z0-9_-]+",


def crash_retries():
    """After a segmentation fault, one retry finds the article that caused it, and the next leaves it out."""
    asked_for = workflow.execution_settings.retries if workflow.execution_settings else 0
    # A cluster job must not retry by itself: the next submission asks for more memory.
    return max(2, asked_for) if workflow.is_main_process else 0


def memory(megabytes):
    """Twice as much on each retry."""
    return lambda wildcards, attempt: megabytes * 2 ** (attempt - 1)


def shard_file(table, shard="{shard}"):
    return f"work/by_shard/{shard}/{table}.parquet"


def batch_file(table, batch="{batch}"):
    return f"work/by_batch/{batch}/{table}.parquet"


def shard_names():
    return read_json(checkpoints.acquire.get().output.shards)


def batch_shards():
    """For each batch, the shards of the articles that it cites."""
    return read_json(checkpoints.batch_citations.get().output.batches)


def read_json(path, cache={}):
    """Read once for all jobs, or building the DAG would be quadratic."""
    key = str(path), Path(path).stat().st_mtime_ns
    if key not in cache:
        cache[key] = json.loads(Path(path).read_text())
    return cache[key]


def all_shards(*tables):
    return lambda wildcards: [shard_file(table, shard) for table in tables for shard in shard_names()]


def all_batches(*tables):
    return lambda wildcards: [batch_file(table, batch) for table in tables for batch in batch_shards()]


def shard_failures():
    """The articles that a stage failed on after their references were resolved."""
    stages = ("silver", "mentions", "roles", "sections", "evidence")
    return all_shards(*(f"{stage}_failures" for stage in stages))


def cited_shards(table):
    return lambda wildcards: [shard_file(table, shard) for shard in batch_shards()[wildcards.batch]]


def link_threads(wildcards):
    """Two batches side by side are quicker than two threads on each."""
    return 2 if len(batch_shards()) == 1 else 1


def loaded_store(wildcards):
    """Asking for the batches makes Snakemake decide on the report only once it knows what changed."""
    batch_shards()
    return rules.load_store.output


def model(name):
    return f"work/models/{name}"


def model_source(name):
    """A model trained in this run, else the user's, else the shipped one."""
    if name in settings.trained_models:
        return Path("models", name)
    own = Path(settings.models, name)
    return own if own.is_absolute() and own.is_dir() else SHIPPED_MODELS / name


def trained_model(wildcards):
    return [model_source(wildcards.name)] if wildcards.name in settings.trained_models else []


def model_folder(wildcards):
    return str(model_source(wildcards.name))


def model_digest(wildcards):
    return "" if trained_model(wildcards) else folder_digest(model_source(wildcards.name))


def sources_digest(wildcards):
    """Changes with the local files, and after a run that asks for the sources to be fetched again."""
    again = Path("work/acquire/again")
    try:
        return fingerprint(settings.acquire) + (again.read_text() if again.exists() else "")
    except PinciteError as error:
        raise WorkflowError(str(error)) from None


def default_training_corpus():
    """Training with no source named takes the pinned corpus rather than the sample."""
    return [dataset("corpus")] if settings.retrain and not settings.acquire.is_named else []


def dataset(name):
    return f"work/data/{name}"


def analysed(name):
    return f"work/analysed/{name}.parquet"


def corpus(table):
    return f"work/training/{table}.parquet"


def corpus_files(wildcards):
    """What one table of the training corpus is made from."""
    files = {"articles": [rules.resolve_references.output.articles]}
    if wildcards.name == "citations":
        files["live_citations"] = [rules.batch_citations.output.citations]
        files["citations"] = [f"work/batches/{batch}.parquet" for batch in batch_shards()]
    elif wildcards.name != "articles":
        files[wildcards.name] = all_shards(wildcards.name)(wildcards)
    return files


def experiment_outputs(wildcards):
    return [file for rule in workflow.rules if rule.name.startswith("reproduce_") for file in rule.output]


def neural_models():
    return "work/neural_models.done"


def wordnet():
    return "work/wordnet.done"
