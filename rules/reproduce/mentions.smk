rule reproduce_mentions:
    """Houngbo's Table 4.3, and the default extractor on the same files."""
    input:
        houngbo=dataset("houngbo-mentions"),
        language=model("language"),
        mentions=model("mentions"),
    output:
        metrics="work/experiments/mentions/metrics.parquet",
        verdicts="work/experiments/mentions/verdicts.parquet",
    log:
        "logs/reproduce_mentions.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=20,
    params:
        settings=settings.analyse.model_dump(),
        code=code_hash("pincite.experiments.mentions"),
    script:
        "../../scripts/reproduce/mentions.py"
