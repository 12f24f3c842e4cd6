rule select_model:
    """Put the model in use beside the others, where compute nodes can read it."""
    input:
        trained_model,
    output:
        directory(model("{name}")),
    log:
        "logs/select_model/{name}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=100,
    params:
        folder=model_folder,
        digest=model_digest,
    shell:
        "(cp -RL {params.folder:q} {output:q} && chmod -R u+w {output:q}) 2>{log:q}"


rule download_dataset:
    """Fetch a pinned data set."""
    output:
        directory(dataset("{name}")),
    log:
        "logs/download_dataset/{name}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=memory(500),
        runtime=60,
    params:
        pins=files_digest([WORKFLOW / "config" / "downloads.tsv"], WORKFLOW),
    script:
        "../scripts/download_dataset.py"


rule download_neural_models:
    """Fetch and convert the ranker's models, so that compute nodes need no internet."""
    output:
        touch(neural_models()),
    log:
        "logs/download_neural_models.log",
    priority: 1
    localrule: True
    threads: 1
    resources:
        mem_mb=memory(2000),
        runtime=30,
    params:
        settings=settings.linkage.model_dump(),
        code=code_hash("pincite.linkage.neural"),
    script:
        "../scripts/download_neural_models.py"


rule download_wordnet:
    """Fetch WordNet and its information content."""
    output:
        touch(wordnet()),
    log:
        "logs/download_wordnet.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=memory(500),
        runtime=30,
    script:
        "../scripts/download_wordnet.py"
