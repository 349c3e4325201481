package bench;

/**
 * A program that runs 1e6 steps on the homework's posterior and logs 100,000 samples.
 *
 * @param logFileName the trace log that {@code script} writes
 */
record Sampler(String name, String script, String logFileName) {}
