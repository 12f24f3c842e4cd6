<?xml version="1.0" encoding="UTF-8"?>
<!-- A fictional article, written for pincite's tests. None of its findings is real. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="review-article" xml:lang="en">
<front>
<journal-meta><journal-title-group><journal-title>Fictional Reviews</journal-title></journal-title-group></journal-meta>
<article-meta>
<article-id pub-id-type="doi">10.5555/example.review</article-id>
<title-group><article-title>Light, clocks and tissue repair in fish: a short review</article-title></title-group>
<contrib-group><contrib contrib-type="author"><collab>Example Review Panel</collab></contrib></contrib-group>
<pub-date pub-type="epub"><year>2023</year></pub-date>
<permissions><license xlink:href="https://creativecommons.org/publicdomain/zero/1.0/"><license-p>Dedicated to the public domain under CC0.</license-p></license></permissions>
<abstract>
<p>Light at night disturbs the daily rhythms of fish. We review evidence that it also slows tissue repair by suppressing melatonin.</p>
</abstract>
</article-meta>
</front>
<body>
<sec><title>Introduction</title>
<p>The zebrafish fin has become a common model for studying repair under artificial light [<xref ref-type="bibr" rid="r1">1</xref>–<xref ref-type="bibr" rid="r3">3</xref>]. Automated measurements of fin area agree closely with manual tracing [<xref ref-type="bibr" rid="r1">1</xref>].</p>
</sec>
<sec><title>Melatonin and repair</title>
<p>Dim light at night reduces the regenerated fin area by 31% after seven days [<xref ref-type="bibr" rid="r2">2</xref>]. Light at night lowers melatonin by 85% [<xref ref-type="bibr" rid="r2">2</xref>]. Melatonin given in the evening restores regrowth almost fully, whereas a morning dose does nothing [<xref ref-type="bibr" rid="r3">3</xref>]. Together, these studies indicate that light at night slows tissue repair by suppressing melatonin [<xref ref-type="bibr" rid="r2">2</xref>,<xref ref-type="bibr" rid="r3">3</xref>].</p>
</sec>
<sec><title>Conclusions</title>
<p>Field studies are now needed, because the brightness of natural waters varies widely [<xref ref-type="bibr" rid="r4">4</xref>].</p>
</sec>
</body>
<back>
<ref-list>
<ref id="r1"><label>1</label><mixed-citation publication-type="journal"><collab>Example Imaging Group</collab>. <article-title>Automated measurement of fin regrowth from photographs of swimming fish</article-title>. <source>Fictional Methods</source>. <year>2017</year>. <pub-id pub-id-type="doi">10.5555/example.imaging</pub-id></mixed-citation></ref>
<ref id="r2"><label>2</label><mixed-citation publication-type="journal"><collab>Example Consortium</collab>. <article-title>Dim light at night slows fin regeneration in adult zebrafish</article-title>. <source>Journal of Fictional Biology</source>. <year>2019</year>. <pub-id pub-id-type="pmcid">PMC99000001</pub-id> <pub-id pub-id-type="pmid">99000001</pub-id> <pub-id pub-id-type="doi">10.5555/example.light</pub-id></mixed-citation></ref>
<ref id="r3"><label>3</label><mixed-citation publication-type="journal"><collab>Example Chronobiology Group</collab>. <article-title>Evening melatonin restores fin regeneration in zebrafish kept under dim light at night</article-title>. <source>Journal of Fictional Biology</source>. <year>2021</year>. <pub-id pub-id-type="doi">10.5555/example.melatonin</pub-id></mixed-citation></ref>
<ref id="r4"><label>4</label><mixed-citation publication-type="journal"><collab>Example Sky Survey</collab>. <article-title>An atlas of night-time brightness over rivers and lakes</article-title>. <source>Fictional Ecology</source>. <year>2015</year>. <pub-id pub-id-type="doi">10.5555/example.atlas</pub-id></mixed-citation></ref>
</ref-list>
</back>
</article>
