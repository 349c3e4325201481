# Prints coda's effective sample size of the edge length in a trace log, after a burn-in of 10%.
# Usage: Rscript ess.R LOG
trace <- read.table(commandArgs(TRUE)[1], header = TRUE)
v <- trace[[grep("^v$|Length$", names(trace))]]
cat(coda::effectiveSize(tail(v, 0.9 * length(v))))
