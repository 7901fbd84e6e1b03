ROW("pipeline/edges from host", edges_job(false), edges_job(false))
ROW("pipeline/edges from pinned", edges_job(true), edges_job(true))
