out: results
