rule find_silver_sentences:
    """Label the sentence before each "This method", "This result" or "This conclusion"."""
    input:
        sentences=rules.analyse_sentences.output.sentences,
    output:
        silver_sentences=shard_file("silver_sentences"),
        failures=shard_file("silver_failures"),
    log:
        "logs/find_silver_sentences/{shard}.log",
    retries: crash_retries()
    threads: 1
    resources:
        mem_mb=memory(500),
        runtime=10,
    params:
        settings=settings.silver.model_dump(),
        code=code_hash("pincite.silver.cues"),
    script:
        "../scripts/find_silver_sentences.py"
