rule write_report:
    """Write the pages of the report that changed."""
    input:
        loaded_store,
    output:
        touch("work/report.done"),
    log:
        "logs/write_report.log",
    threads: 2
    resources:
        mem_mb=memory(3000),
        runtime=240,
    params:
        settings=settings.report.model_dump(),
        code=code_hash("pincite.report.site"),
    script:
        "../scripts/write_report.py"
