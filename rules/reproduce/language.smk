rule reproduce_language:
    """Score the tagger, the parser and the boundary rules on CRAFT's test split."""
    input:
        craft=dataset("craft"),
        language=model("language"),
    output:
        metrics="work/experiments/language/metrics.parquet",
    log:
        "logs/reproduce_language.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=20,
    params:
        settings=settings.analyse.model_dump(),
        code=code_hash("pincite.experiments.language"),
    script:
        "../../scripts/reproduce/language.py"
