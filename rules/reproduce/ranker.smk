rule reproduce_ranker:
    """Cross-validate the default ranker against BM25, with an ablation and the wrong-article test."""
    input:
        scisumm=dataset("cl-scisumm"),
        questions=dataset("evidence-inference"),
        trials=analysed("evidence-inference"),
        ranker=model("ranker"),
        neural=neural_models(),
    output:
        metrics="work/experiments/ranker/metrics.parquet",
    log:
        "logs/reproduce_ranker.log",
    priority: 1
    threads: 1
    resources:
        mem_mb=memory(2000),
        runtime=45,
    params:
        settings=settings.linkage.model_dump(exclude={"top", "matched_above", "weak_above"}),
        code=code_hash("pincite.experiments.ranker"),
    script:
        "../../scripts/reproduce/ranker.py"


rule reproduce_ranker_on_houngbo:
    """Score the default ranker on the 22 papers that Houngbo's rankers were scored on."""
    input:
        papers=dataset("houngbo-linkage"),
        ranker=model("ranker"),
        neural=neural_models(),
    output:
        metrics="work/experiments/ranker_on_houngbo/metrics.parquet",
    log:
        "logs/reproduce_ranker_on_houngbo.log",
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=15,
    params:
        settings=settings.linkage.model_dump(exclude={"top", "matched_above", "weak_above"}),
        code=code_hash("pincite.experiments.ranker"),
    script:
        "../../scripts/reproduce/ranker_on_houngbo.py"
