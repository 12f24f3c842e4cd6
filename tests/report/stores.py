"""A small store, spelt out here, with a row in every table that the report reads."""

from pathlib import Path

import duckdb

from pincite.linkage.results import Link, Linked

CITING, CITED, ALONE = "10.5555/Citing (1)", "PMC2", "PMC3"

_TABLES = """
CREATE TABLE articles (article_id TEXT, title TEXT, year INT, retraction TEXT, doi TEXT, pmcid TEXT,
    pmid TEXT,
    journal TEXT, licence TEXT, authors TEXT[], article_type TEXT, language TEXT, format TEXT, source TEXT);
CREATE TABLE sentences (sentence_id TEXT, article_id TEXT, position INT, paragraph INT, part TEXT,
    heading TEXT,
    text TEXT, role TEXT, thesis_role TEXT, section TEXT, subheading TEXT DEFAULT '',
    linkable BOOL DEFAULT true, markers STRUCT(start INT, stop INT, "references" INT[])[] DEFAULT []);
CREATE TABLE bibliography (article_id TEXT, position INT, label TEXT, text TEXT, cited_article_id TEXT,
    status TEXT, retraction TEXT, doi TEXT, pmid TEXT, pmcid TEXT, matched_by TEXT, note TEXT);
CREATE TABLE citations (citation_id TEXT, sentence_id TEXT, cited_article_id TEXT, reference INT);
CREATE TABLE links (citation_id TEXT, sentence_id TEXT, rank INT, score FLOAT, confidence FLOAT);
CREATE TABLE citation_checks (citation_id TEXT, query TEXT, scope TEXT, scope_section TEXT, support TEXT,
    confidence FLOAT, onward_references INT[], missing_numbers TEXT[]);
CREATE TABLE thesis_links (citation_id TEXT, sentence_id TEXT, ranker TEXT, rank INT, score FLOAT);
CREATE TABLE abstract_clauses (sentence_id TEXT, start INT, text TEXT, heading_section TEXT,
    predicted_section TEXT, cosine_section TEXT);
CREATE TABLE evidence (abstract_sentence_id TEXT, sentence_id TEXT, rank INT, score FLOAT);
CREATE TABLE number_flags (sentence_id TEXT, number TEXT);
CREATE TABLE silver_sentences (sentence_id TEXT, role TEXT, cue TEXT);
CREATE TABLE method_mentions (sentence_id TEXT, text TEXT, start INT, stop INT, extractor TEXT);
CREATE TABLE methods (method_id TEXT, name TEXT, variants TEXT[], abbreviations TEXT[],
    usage_sentence_id TEXT,
    article_count INT, mention_count INT);
CREATE TABLE method_uses (method_id TEXT, article_id TEXT, sentence_id TEXT);
CREATE TABLE skipped (source TEXT, reason TEXT);
CREATE TABLE provenance (kind TEXT, name TEXT, value TEXT);
CREATE VIEW most_cited_sentences AS
SELECT sentence_id, count(*) AS citations FROM links JOIN citation_checks USING (citation_id)
WHERE rank = 1 AND support = 'matched' GROUP BY ALL;
"""

_ROWS = f"""
INSERT INTO articles (article_id, title, year, retraction, licence, pmcid) VALUES
    ('{CITING}', 'Sleep in moths', 2021, 'not checked', NULL, NULL),
    ('{CITED}', 'Lamps and moths', 2018, 'not retracted', 'CC BY 4.0', '{CITED}'),
    ('{ALONE}', 'Écology of newts', 2019, 'retracted', NULL, '{ALONE}');
INSERT INTO sentences (sentence_id, article_id, position, paragraph, part, heading, text, role, thesis_role)
VALUES
    ('a:0', '{CITING}', 0, 0, 'body', 'Introduction', '𝛼 lamps draw moths [1,2].', 'background', 'result'),
    ('a:1', '{CITING}', 1, 0, 'body', 'Introduction', 'Owls eat 70 voles [1].', 'background', 'result'),
    ('b:0', '{CITED}', 0, 0, 'abstract', '', 'Lamps drew 95 moths.', 'result', 'result'),
    ('b:1', '{CITED}', 1, 1, 'body', 'Methods', 'We used light trap counts.', 'method', 'method'),
    ('b:2', '{CITED}', 2, 2, 'body', 'Results', 'It rained in May.', 'result', 'result'),
    ('b:3', '{CITED}', 3, 2, 'body', 'Results', 'June was dry.', 'result', 'result'),
    ('b:4', '{CITED}', 4, 2, 'body', 'Results', 'Most moths flew to lamps.', 'result', 'conclusion'),
    ('b:5', '{CITED}', 5, 3, 'table', 'Results', 'Lamp: blue; Moths: 12', 'result', NULL);
UPDATE sentences SET markers = [{{start: 19, stop: 24, "references": [0, 1]}}] WHERE sentence_id = 'a:0';
UPDATE sentences SET markers = [{{start: 18, stop: 21, "references": [0]}}] WHERE sentence_id = 'a:1';
INSERT INTO bibliography (article_id, position, label, text, cited_article_id, status, retraction) VALUES
    ('{CITING}', 0, '1', 'Lamps and moths. 2018.', '{CITED}', 'linked', 'not retracted'),
    ('{CITING}', 1, '2', 'A closed book. 1990.', NULL, 'not open access', 'not checked'),
    ('{CITED}', 0, '1', 'An older count of moths. 1950.', NULL, 'no identifier', 'not checked');
INSERT INTO citations VALUES
    ('a:0#0', 'a:0', '{CITED}', 0), ('a:0#1', 'a:0', NULL, 1), ('a:1#0', 'a:1', '{CITED}', 0);
INSERT INTO links VALUES
    ('a:0#0', 'b:4', 1, 3, 0.83), ('a:0#0', 'b:0', 2, 2, 0.4), ('a:1#0', 'b:5', 1, 0, 0.02);
INSERT INTO citation_checks VALUES
    ('a:0#0', 'lamps draw moths', 'sentence', NULL, 'matched', 0.9, [0], []),
    ('a:1#0', 'Owls eat 70 voles', 'sentence', NULL, 'none', 0.03, [], ['70']);
INSERT INTO thesis_links VALUES ('a:0#0', 'b:1', 'bm25', 1, 1);
INSERT INTO abstract_clauses VALUES ('b:0', 0, 'Lamps drew 95 moths.', NULL, 'results', 'discussion');
INSERT INTO evidence VALUES ('b:0', 'b:4', 1, 1);
INSERT INTO number_flags VALUES ('b:0', '95');
INSERT INTO silver_sentences VALUES ('b:1', 'method', 'This method');
INSERT INTO method_mentions VALUES
    ('b:1', 'light trap', 8, 18, 'default'), ('b:1', 'trap counts', 14, 25, 'rule');
INSERT INTO methods VALUES
    ('m1', 'light trap', ['light traps'], ['LT'], 'b:1', 1, 1), ('m2', 'netting', [], [], NULL, 0, 0);
INSERT INTO method_uses VALUES ('m1', '{CITED}', 'b:1');
INSERT INTO skipped VALUES ('broken.xml', 'not well-formed XML');
INSERT INTO provenance VALUES ('format', 'version', '1');
"""


def write_store(out: Path, changes: str = "") -> Path:
    """Build the store beside its place and swap it in, as a run does."""
    out.mkdir(parents=True, exist_ok=True)
    with duckdb.connect(out / "new.duckdb") as store:
        store.execute(f"BEGIN; {_TABLES} {_ROWS} {changes}; COMMIT")
    return (out / "new.duckdb").replace(out / "pincite.duckdb")


class SharedWordsLinker:
    """Stands in for the neural linker: the best sentence is the one that shares the most words."""

    def link(self, citation, sentences, title, author):
        words = set(citation.split())
        best = max(sentences.to_dicts(), key=lambda row: len(words & set(row["text"].split())))
        link = Link(best["sentence_id"], best["text"], best["part"], best["section"], 1, 1.0, 0.75)
        return Linked(citation, "sentence", None, "matched", 0.9, (), (), (link,))
