import json
import uuid
from pathlib import Path

from pincite.acquire.gather import gather
from pincite.acquire.settings import AcquireSettings
from pincite.incremental.ledger import sweep
from pincite.incremental.shards import pack_documents
from pincite.jobs import logged
from pincite.parse.documents import read_document
from pincite.resolve.corpus import require_articles
from pincite.tables import write_tables

with logged(snakemake.log[0]):
    settings = AcquireSettings(**snakemake.params.settings)
    if snakemake.input:
        settings = settings.model_copy(update={"sources": list(snakemake.input)})
    documents = gather(settings, Path("fetched.jsonl"), read_document)
    manifest, shards = pack_documents(documents, Path("work/shards"), snakemake.params.shard_size)
    require_articles(len(manifest), documents.skipped)
    sweep(Path("work/by_shard"), shards)
    write_tables((manifest, documents.skipped, documents.downloads, documents.lookups), snakemake.output[1:])
    Path(snakemake.output.shards).write_text(json.dumps(shards))
    if documents.incomplete or settings.refresh:
        Path("work/acquire/again").write_text(uuid.uuid4().hex)
