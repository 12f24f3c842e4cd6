rule reproduce_thesis_roles:
    """Houngbo's Tables 6.1 to 6.5, filtered and unfiltered."""
    input:
        role_sets="work/role_sets.parquet",
        sample=analysed("sample"),
    output:
        metrics="work/experiments/thesis_roles/metrics.parquet",
        verdicts="work/experiments/thesis_roles/verdicts.parquet",
    log:
        "logs/reproduce_thesis_roles.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=15,
    params:
        code=code_hash("pincite.experiments.thesis_roles"),
    script:
        "../../scripts/reproduce/thesis_roles.py"


rule reproduce_role_features:
    """Compare the selection measures and kinds of term of Houngbo's chapter 5."""
    input:
        role_sets="work/role_sets.parquet",
        sample=analysed("sample"),
    output:
        metrics="work/experiments/role_features/metrics.parquet",
    log:
        "logs/reproduce_role_features.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=15,
    params:
        code=code_hash("pincite.experiments.thesis_roles"),
    script:
        "../../scripts/reproduce/role_features.py"


rule reproduce_roles:
    """Score the default role model, with the thesis's classifiers beside it."""
    input:
        role_sets="work/role_sets.parquet",
        bmc92=analysed("bmc92"),
        trials=analysed("evidence-inference"),
        sample=analysed("sample"),
        roles=model("roles"),
        thesis_roles=model("thesis_roles"),
    output:
        metrics="work/experiments/roles/metrics.parquet",
    log:
        "logs/reproduce_roles.log",
    threads: 1
    resources:
        mem_mb=memory(2000),
        runtime=15,
    params:
        code=code_hash("pincite.experiments.roles"),
    script:
        "../../scripts/reproduce/roles.py"
