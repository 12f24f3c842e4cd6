<?xml version="1.0" encoding="UTF-8"?>
<!-- A fictional article, written for pincite's tests. None of its findings is real. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
<front>
<journal-meta><journal-title-group><journal-title>Journal of Fictional Biology</journal-title></journal-title-group></journal-meta>
<article-meta>
<article-id pub-id-type="pmc">PMC99000001</article-id>
<article-id pub-id-type="pmid">99000001</article-id>
<article-id pub-id-type="doi">10.5555/example.light</article-id>
<title-group><article-title>Dim light at night slows fin regeneration in adult zebrafish</article-title></title-group>
<contrib-group><contrib contrib-type="author"><collab>Example Consortium</collab></contrib></contrib-group>
<pub-date pub-type="epub"><year>2019</year></pub-date>
<permissions><license xlink:href="https://creativecommons.org/publicdomain/zero/1.0/"><license-p>Dedicated to the public domain under CC0.</license-p></license></permissions>
<abstract>
<sec><title>Background</title><p>Artificial light at night reaches many freshwater habitats, but its effect on tissue repair is unknown.</p></sec>
<sec><title>Methods</title><p>We kept 96 adult zebrafish under dark nights or dim light at night (5 lux) and measured regrowth of the caudal fin for 14 days after amputation.</p></sec>
<sec><title>Results</title><p>Dim light reduced the regenerated fin area by 31% at day 7. Night-time melatonin fell by 58%, and fewer blastema cells entered S phase. Survival was 99% in both groups.</p></sec>
<sec><title>Conclusions</title><p>Light levels common in urban waters are enough to slow regeneration, probably by suppressing melatonin.</p></sec>
</abstract>
</article-meta>
</front>
<body>
<sec sec-type="intro"><title>Introduction</title>
<p>Artificial light at night now reaches about a quarter of lowland rivers and lakes [<xref ref-type="bibr" rid="r1">1</xref>]. Fish depend on darkness to time their sleep, feeding and hormone release. Whether light at night also affects tissue repair is unknown.</p>
<p>The caudal fin of the zebrafish regrows within two weeks of amputation, from a mass of dividing cells called the blastema. Regrowth can be measured from photographs of swimming fish, without repeated anaesthesia [<xref ref-type="bibr" rid="r2">2</xref>]. We used this model to test whether dim light at night slows regeneration.</p>
</sec>
<sec sec-type="methods"><title>Methods</title>
<sec><title>Animals and lighting</title>
<p>We randomly assigned 96 adult zebrafish to dark nights (below 0.01 lux) or to dim light at night (5 lux). Fish were kept at 28 °C and fed twice daily [<xref ref-type="bibr" rid="r3">3</xref>]. After three weeks, half of the caudal fin was amputated under tricaine anaesthesia, and regrowth was measured for 14 days.</p>
</sec>
<sec><title>Measurements</title>
<p>Fin area was estimated from photographs by threshold segmentation [<xref ref-type="bibr" rid="r2">2</xref>]. This method needs no handling of the fish. Whole-body melatonin was measured at midnight by enzyme-linked immunosorbent assay (ELISA). Dividing cells were counted by confocal microscopy after EdU labelling. Expression of clock genes was measured by quantitative PCR (qPCR). Groups were compared by two-way analysis of variance (ANOVA).</p>
</sec>
</sec>
<sec sec-type="results"><title>Results</title>
<p>Fins regrew in every fish, but more slowly under light at night. At day 7, the regenerated fin area was 31% smaller under dim light than under dark nights (<xref ref-type="table" rid="t1">Table 1</xref>). The gap had narrowed to 12% by day 14. Body mass and food intake did not differ between the groups.</p>
<table-wrap id="t1"><label>Table 1</label><caption><p>Regrowth and melatonin under the two lighting regimes.</p></caption>
<table><thead><tr><th>Measure</th><th>Dark nights</th><th>Dim light</th><th>P value</th></tr></thead><tbody>
<tr><td>Fin area at day 7 (mm²)</td><td>8.4</td><td>5.8</td><td>0.001</td></tr>
<tr><td>Fin area at day 14 (mm²)</td><td>14.2</td><td>12.5</td><td>0.03</td></tr>
<tr><td>Melatonin (pg/g)</td><td>212</td><td>89</td><td>0.001</td></tr>
</tbody></table></table-wrap>
<p>Dim light lowered night-time melatonin by 58%. The share of blastema cells in S phase at midnight fell from 24% to 15% (<xref ref-type="fig" rid="f1">Figure 1</xref>). This result suggests that light removes the nightly peak of cell division. The daily rhythm of <italic>per1b</italic> expression was also flattened.</p>
<fig id="f1"><label>Figure 1</label><caption><p>Dividing cells in the blastema three days after amputation. Bars show the mean of 12 fish.</p></caption></fig>
</sec>
<sec sec-type="discussion"><title>Discussion</title>
<p>Light levels that are common in urban waters were enough to slow fin regeneration. The loss of melatonin is a probable cause, because melatonin and cell division fell together. We tested only one intensity of white light, and wild fish may avoid lit water.</p>
</sec>
<sec sec-type="conclusions"><title>Conclusions</title>
<p>Dim light at night delays tissue repair in zebrafish, probably by suppressing melatonin. Replacing the hormone would test this explanation.</p>
</sec>
</body>
<back>
<ref-list>
<ref id="r1"><label>1</label><mixed-citation publication-type="journal"><collab>Example Sky Survey</collab>. <article-title>An atlas of night-time brightness over rivers and lakes</article-title>. <source>Fictional Ecology</source>. <year>2015</year>. <pub-id pub-id-type="doi">10.5555/example.atlas</pub-id></mixed-citation></ref>
<ref id="r2"><label>2</label><mixed-citation publication-type="journal"><collab>Example Imaging Group</collab>. <article-title>Automated measurement of fin regrowth from photographs of swimming fish</article-title>. <source>Fictional Methods</source>. <year>2017</year>. <pub-id pub-id-type="doi">10.5555/example.imaging</pub-id></mixed-citation></ref>
<ref id="r3"><label>3</label><mixed-citation publication-type="journal"><collab>Example Husbandry Committee</collab>. <article-title>Keeping zebrafish in the laboratory</article-title>. <source>Fictional Handbooks</source>. <year>2010</year>.</mixed-citation></ref>
</ref-list>
</back>
</article>
