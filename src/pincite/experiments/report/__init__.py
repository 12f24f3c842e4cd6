"""The reproduction report: both theses' tables, with the published figures beside ours."""
