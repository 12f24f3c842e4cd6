"""The usual libraries at their defaults: python benchmarks/usual_stack.py ARTICLES SPACY_MODEL

It parses, splits, tags, indexes and embeds. It links nothing and stores nothing.
"""

import sys
from pathlib import Path

import bm25s
import pubmed_parser
import spacy
from sentence_transformers import SentenceTransformer

nlp = spacy.load(sys.argv[2])
embedder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
for file in map(str, sorted(Path(sys.argv[1]).glob("*.xml"))):
    try:
        texts = [pubmed_parser.parse_pubmed_xml(file)["abstract"]]
        pubmed_parser.parse_pubmed_references(file)
        texts += [part["text"] for part in pubmed_parser.parse_pubmed_paragraph(file, all_paragraph=True)]
    except Exception as error:
        print(f"{file}: {error!r}")
        continue
    if sentences := [sentence.text for doc in nlp.pipe(texts) for sentence in doc.sents]:
        bm25s.BM25().index(bm25s.tokenize(sentences))
        embedder.encode(sentences)
