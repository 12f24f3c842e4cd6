rule analyse_dataset:
    """Parse and analyse the articles of a data set."""
    input:
        articles=dataset("{name}"),
        language=model("language"),
    output:
        analysed("{name}"),
    log:
        "logs/analyse_dataset/{name}.log",
    priority: 1
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=30,
    params:
        settings=settings.analyse.model_dump(),
        code=code_hash("pincite.parse.jats", "pincite.parse.frames", "pincite.analyse.sentences"),
    script:
        "../scripts/analyse_dataset.py"


rule load_reproduction:
    """Load every experiment's tables into a new store, and swap it in."""
    input:
        tables=experiment_outputs,
        models=[model(name) for name in MODEL_NAMES],
    output:
        "work/reproduction_store.done",
    log:
        "logs/load_reproduction.log",
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        config=settings.model_dump(mode="json", exclude={"out", "acquire"}),
        code=code_hash("pincite.store.load"),
    script:
        "../scripts/load_reproduction.py"


rule write_reproduction_report:
    """Write the reproduction's report, plots and CSV files."""
    input:
        rules.load_reproduction.output,
    output:
        touch("work/reproduction_report.done"),
    log:
        "logs/write_reproduction_report.log",
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        code=code_hash("pincite.experiments.report.page"),
    script:
        "../scripts/write_reproduction_report.py"


for experiment in sorted(set(settings.experiments)):

    include: f"reproduce/{experiment}.smk"
