rule analyse_role_sets:
    """Tag and parse Houngbo's silver corpus and SciDT, for training and for the experiments."""
    input:
        silver=dataset("houngbo-silver"),
        scidt=dataset("scidt"),
        language=model("language"),
    output:
        role_sets="work/role_sets.parquet",
    log:
        "logs/analyse_role_sets.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=15,
    params:
        settings=settings.analyse.model_dump(),
        code=code_hash("pincite.training.role_data"),
    script:
        "../../scripts/train/role_sets.py"


rule train_roles:
    """Fit the default role model."""
    input:
        sentences=corpus("sentences"),
        silver=corpus("silver_sentences"),
        role_sets="work/role_sets.parquet",
    output:
        model=directory("models/roles"),
    log:
        "logs/train_roles.log",
    threads: 1
    resources:
        mem_mb=memory(6000),
        runtime=60,
    params:
        settings=settings.roles.model_dump(include={"min_silver"}),
        code=code_hash("pincite.training.roles"),
    script:
        "../../scripts/train/roles.py"


rule train_thesis_roles:
    """Fit Houngbo's validator and IMRaD classifiers."""
    input:
        sentences=corpus("sentences"),
        silver=corpus("silver_sentences"),
        role_sets="work/role_sets.parquet",
    output:
        model=directory("models/thesis_roles"),
    log:
        "logs/train_thesis_roles.log",
    threads: 1
    resources:
        mem_mb=memory(6000),
        runtime=30,
    params:
        settings=settings.roles.model_dump(exclude={"use_headings", "thesis", "thesis_classifier"}),
        code=code_hash("pincite.training.thesis_roles"),
    script:
        "../../scripts/train/thesis_roles.py"
