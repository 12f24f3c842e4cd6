rule train_ranker:
    """Fit the default ranker's two presets."""
    input:
        scisumm=dataset("cl-scisumm"),
        questions=dataset("evidence-inference"),
        trials=analysed("evidence-inference"),
        articles=corpus("articles"),
        sentences=corpus("sentences"),
        citations=corpus("citations"),
        neural=neural_models(),
    output:
        model=directory("models/ranker"),
    log:
        "logs/train_ranker.log",
    threads: 2
    resources:
        mem_mb=memory(3000),
        runtime=90,
    params:
        settings=settings.linkage.model_dump(exclude={"top", "matched_above", "weak_above"}),
        code=code_hash("pincite.training.ranker"),
    script:
        "../../scripts/train/ranker.py"
