<?xml version="1.0" encoding="UTF-8"?>
<!-- A fictional article, written for pincite's tests. None of its findings is real. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
<front>
<journal-meta><journal-title-group><journal-title>Journal of Fictional Biology</journal-title></journal-title-group></journal-meta>
<article-meta>
<article-id pub-id-type="doi">10.5555/example.melatonin</article-id>
<title-group><article-title>Evening melatonin restores fin regeneration in zebrafish kept under dim light at night</article-title></title-group>
<contrib-group><contrib contrib-type="author"><collab>Example Chronobiology Group</collab></contrib></contrib-group>
<pub-date pub-type="epub"><year>2021</year></pub-date>
<permissions><license xlink:href="https://creativecommons.org/publicdomain/zero/1.0/"><license-p>Dedicated to the public domain under CC0.</license-p></license></permissions>
<abstract>
<sec><title>Background</title><p>Dim light at night suppresses melatonin and slows fin regeneration in zebrafish. We asked whether replacing the hormone restores repair.</p></sec>
<sec><title>Results</title><p>In 120 fish kept under dim light, evening melatonin raised the regenerated fin area to 94% of that under dark nights. Morning melatonin had no effect, and the receptor antagonist luzindole blocked the rescue.</p></sec>
<sec><title>Conclusions</title><p>The timing of melatonin, and not only its amount, sets the pace of regeneration.</p></sec>
</abstract>
</article-meta>
</front>
<body>
<sec sec-type="intro"><title>Introduction</title>
<p>Many rivers and lakes are no longer dark at night [<xref ref-type="bibr" rid="r1">1</xref>]. In adult zebrafish, a week of regrowth under dim light leaves the regenerated fin 31% smaller than under dark nights [<xref ref-type="bibr" rid="r2">2</xref>]. The same exposure more than halves night-time melatonin [<xref ref-type="bibr" rid="r2">2</xref>]. These findings point to the hormone, but do not show that its loss is the cause.</p>
<p>Shoaling with relatives protects juvenile salmon from gill parasites [<xref ref-type="bibr" rid="r2">2</xref>]. We therefore housed siblings together, and gave melatonin at different times of day.</p>
</sec>
<sec sec-type="methods"><title>Methods</title>
<p>We kept 120 adult zebrafish under dim light at night and 30 under dark nights, with standard husbandry [<xref ref-type="bibr" rid="r4">4</xref>]. Melatonin was added to the water in the evening or in the morning, with or without luzindole. Fin area was estimated by threshold segmentation of photographs taken in a backlit channel [<xref ref-type="bibr" rid="r3">3</xref>]. Melatonin uptake was confirmed by ELISA, and receptor levels were measured by western blotting. Groups were compared by one-way ANOVA.</p>
</sec>
<sec sec-type="results"><title>Results</title>
<p>Evening melatonin raised the regenerated fin area at day 7 to 94% of that under dark nights. Morning melatonin had no effect on regrowth. The receptor antagonist luzindole blocked the rescue by evening melatonin. This result shows that the hormone acts through its receptors.</p>
</sec>
<sec sec-type="discussion"><title>Discussion</title>
<p>Our findings explain why fewer blastema cells enter S phase at midnight under dim light [<xref ref-type="bibr" rid="r2">2</xref>]. We conclude that the timing of melatonin, and not only its amount, sets the pace of regeneration. This conclusion may not hold for nocturnal species.</p>
</sec>
</body>
<back>
<ref-list>
<ref id="r1"><label>1</label><mixed-citation publication-type="journal"><collab>Example Sky Survey</collab>. <article-title>An atlas of night-time brightness over rivers and lakes</article-title>. <source>Fictional Ecology</source>. <year>2015</year>. <pub-id pub-id-type="doi">10.5555/example.atlas</pub-id></mixed-citation></ref>
<ref id="r2"><label>2</label><mixed-citation publication-type="journal"><collab>Example Consortium</collab>. <article-title>Dim light at night slows fin regeneration in adult zebrafish</article-title>. <source>Journal of Fictional Biology</source>. <year>2019</year>. <pub-id pub-id-type="pmcid">PMC99000001</pub-id> <pub-id pub-id-type="pmid">99000001</pub-id> <pub-id pub-id-type="doi">10.5555/example.light</pub-id></mixed-citation></ref>
<ref id="r3"><label>3</label><mixed-citation publication-type="journal"><collab>Example Imaging Group</collab>. <article-title>Automated measurement of fin regrowth from photographs of swimming fish</article-title>. <source>Fictional Methods</source>. <year>2017</year>.</mixed-citation></ref>
<ref id="r4"><label>4</label><mixed-citation publication-type="journal"><collab>Example Husbandry Committee</collab>. <article-title>Keeping zebrafish in the laboratory</article-title>. <source>Fictional Handbooks</source>. <year>2010</year>.</mixed-citation></ref>
</ref-list>
</back>
</article>
