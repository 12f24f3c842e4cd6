"""English function words, in lower case."""

STOP_WORDS = frozenset(
    """a about above across after again against all almost also am among an and any are as at be because
    been before being below between both but by can cannot could did do does doing during each either else
    ever every few for from further get got had has have having he her here hers him his how however i if in
    into is it its itself just least may me might more most must my neither no nor not of off often on once
    only or other our ours out over own rather same shall she should since so some such than that the their
    theirs them themselves then there these they this those through to too under until up upon us very was we
    were what when where whether which while who whom whose why will with within without would yet you your
    's""".split()  # noqa: SIM905
)
