rule train_mentions:
    """Bootstrap the default extractor of method mentions from the corpus."""
    input:
        sentences=corpus("sentences"),
        houngbo=dataset("houngbo-mentions"),
    output:
        model=directory("models/mentions"),
    log:
        "logs/train_mentions.log",
    threads: 1
    resources:
        mem_mb=memory(6000),
        runtime=60,
    params:
        code=code_hash("pincite.training.mentions"),
    script:
        "../../scripts/train/mentions.py"


rule train_mention_crf:
    """Fit Houngbo's CRF to his labelled sentences."""
    input:
        houngbo=dataset("houngbo-mentions"),
        language=model("language"),
    output:
        model=directory("models/mention_crf"),
    log:
        "logs/train_mention_crf.log",
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        settings=settings.analyse.model_dump(),
        code=code_hash("pincite.training.mention_crf"),
    script:
        "../../scripts/train/mention_crf.py"
