"""Terms that the seeds cannot decide, model-labelled."""

METHODS = """luciferase assay,mtt assay"""
NOT_METHODS = """mouse model"""
