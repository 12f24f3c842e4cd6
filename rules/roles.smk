rule assign_roles:
    """Give a shard's sentences their roles, and validate its silver sentences."""
    input:
        sentences=rules.analyse_sentences.output.sentences,
        silver=rules.find_silver_sentences.output.silver_sentences,
        default=model("roles"),
        thesis=model("thesis_roles"),
    output:
        roles=shard_file("roles"),
        validated_silver=shard_file("validated_silver"),
        failures=shard_file("roles_failures"),
    log:
        "logs/assign_roles/{shard}.log",
    retries: crash_retries()
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=15,
    params:
        settings=settings.roles.model_dump(),
        code=code_hash("pincite.roles.predict", "pincite.roles.thesis"),
    script:
        "../scripts/assign_roles.py"
