rule train_mentions:
    """Bootstrap the default extractor of method mentions from the corpus."""
    input:
        sentences=corpus("sentences"),
        houngbo=dataset("houngbo-mentions"),
    output:
        model=directory("models/mentions"),
    params:
        code=code_hash("pincite.training.mentions"),
    log:
        "logs/train_mentions.log",
    threads: 1
    resources:
        mem_mb=memory(4000),
        runtime=60,
    script:
        "../../scripts/train/mentions.py"


rule train_mention_crf:
    """Fit Houngbo's CRF to his labelled sentences."""
    input:
        houngbo=dataset("houngbo-mentions"),
        language=model("language"),
    output:
        model=directory("models/mention_crf"),
    params:
        settings=settings.analyse.model_dump(),
        code=code_hash("pincite.training.mention_crf"),
    log:
        "logs/train_mention_crf.log",
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=10,
    script:
        "../../scripts/train/mention_crf.py"
