-- The store's tables, made from views `stage_*` over the stages' live rows. docs/store.md describes them.

CREATE TABLE articles AS
SELECT article_id, pmcid, pmid, doi, title, year, journal, licence,
       authors, article_type, language, format, source, retraction
FROM stage_articles ORDER BY article_id;

CREATE TABLE sentences AS
SELECT sentence_id, article_id, position, part, section, text, role, thesis_role,
       paragraph, heading, subheading, linkable, markers
FROM stage_sentences LEFT JOIN stage_roles USING (sentence_id) ORDER BY article_id, position;

CREATE TABLE bibliography AS
SELECT article_id, position, label, text, title, year, doi, pmid, pmcid,
       cited_article_id, matched_by, status, note, retraction
FROM stage_bibliography ORDER BY article_id, position;

-- A stage may have failed on an article after references were matched to it.
UPDATE bibliography SET cited_article_id = NULL, matched_by = NULL, status = 'skipped'
WHERE cited_article_id NOT IN (SELECT article_id FROM articles);

CREATE TABLE citations AS
WITH cited AS (
    SELECT sentence_id, article_id, position AS sentence,
           unnest(list_distinct(flatten([marker."references" FOR marker IN markers]))) AS reference
    FROM sentences WHERE len(markers) > 0
)
SELECT sentence_id || '#' || reference AS citation_id, sentence_id, cited_article_id, reference
FROM cited JOIN bibliography ON bibliography.article_id = cited.article_id AND position = reference
ORDER BY cited.article_id, sentence, reference;

CREATE TEMP VIEW linked AS SELECT citation_id FROM citations WHERE cited_article_id IS NOT NULL;
CREATE TABLE links AS FROM stage_links SEMI JOIN linked USING (citation_id) ORDER BY citation_id, rank;
CREATE TABLE citation_checks AS FROM stage_citation_checks SEMI JOIN linked USING (citation_id) ORDER BY citation_id;
CREATE TABLE thesis_links AS
FROM stage_thesis_links SEMI JOIN linked USING (citation_id) ORDER BY citation_id, ranker, rank;
CREATE TABLE pair_features AS
FROM stage_pair_features SEMI JOIN linked USING (citation_id) ORDER BY citation_id, sentence_id;
CREATE TABLE abstract_clauses AS FROM stage_abstract_clauses;
CREATE TABLE evidence AS FROM stage_evidence ORDER BY abstract_sentence_id, rank;
CREATE TABLE number_flags AS FROM stage_number_flags ORDER BY ALL;
CREATE TABLE silver_sentences AS FROM stage_silver_sentences ORDER BY ALL;
CREATE TABLE method_mentions AS
SELECT sentence_id, text, start, stop, extractor FROM stage_method_mentions ORDER BY sentence_id, extractor, start;
CREATE TABLE methods AS FROM stage_methods ORDER BY method_id;
CREATE TABLE method_uses AS FROM stage_method_uses ORDER BY ALL;

CREATE TABLE skipped AS
SELECT source, reason FROM stage_skipped
UNION ALL
SELECT source, string_agg(format('the {} stage failed on it ({})', stage, reason), '; ' ORDER BY stage)
FROM files_failures JOIN files_articles USING (article_id) GROUP BY article_id, source
UNION ALL
SELECT DISTINCT 'citations of ' || article_id, format('the {} stage failed on them ({})', stage, reason)
FROM stage_link_failures WHERE article_id IN (SELECT cited_article_id FROM citations)
ORDER BY ALL;

-- What the literature cites each article for: the best link of each citation that has a good match.
CREATE VIEW most_cited_sentences AS
SELECT cited.article_id, cited.sentence_id, cited.text,
       count(*) AS citations, count(DISTINCT citing.article_id) AS citing_articles,
       row_number() OVER (
           PARTITION BY cited.article_id ORDER BY count(DISTINCT citing.article_id) DESC, count(*) DESC, cited.position
       ) AS rank
FROM links
JOIN citation_checks USING (citation_id)
JOIN citations USING (citation_id)
JOIN sentences AS cited ON cited.sentence_id = links.sentence_id
JOIN sentences AS citing ON citing.sentence_id = citations.sentence_id
WHERE links.rank = 1 AND support = 'matched'
GROUP BY cited.article_id, cited.sentence_id, cited.text, cited.position;

CREATE TABLE downloads AS FROM stage_downloads ORDER BY ALL;
