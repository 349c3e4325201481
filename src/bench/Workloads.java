package bench;

import java.util.List;

/** The rows of the benchmark. {@link InputFiles} creates the files that their scripts read. */
final class Workloads {
  /** Appended to a call of check, whose exit status 1 reports a mistake in a submission. */
  private static final String ALLOW_MISTAKES = " || [ $? = 1 ]";

  /** Appended to a call of check that may also reject its input, with exit status 2. */
  private static final String ALLOW_REJECTION = " || [ $? -le 2 ]";

  private static final String PLAIN_CALL = "$HW5 0.05";
  private static final String PYTHON_CALL = "/usr/bin/python3 scripts/hw5.py";

  private static final Workload R_SCRIPT = new Workload("hw5.R", "Rscript scripts/hw5.R 0.05");

  /** Grades with one handout for each call: one call for the score, and one for the feedback. */
  private static final Workload GRADING_LOOP =
      new Workload(
          "shell loop over `check`",
          """
          rm -rf feedback; mkdir feedback
          for submission in returns/*; do
            name=$(basename "${submission%%.*}")
            $HW5 check --deviates "handouts/$name.csv" --grades --format csv "$submission" | tail -n +2
            $HW5 check --deviates "handouts/$name.csv" "$submission" > "feedback/$name.txt"%s
          done
          """
              .formatted(ALLOW_MISTAKES));

  private static final Workload HANDOUT_LOOP =
      new Workload(
          "shell loop over `walk`",
          """
          rm -rf assigned; mkdir assigned; seed=0
          while read -r name; do
            seed=$((seed + 1))
            $HW5 walk --instructive --seed $seed --reveal 1-2,8 --format csv > "assigned/$name.csv"
          done < roster-30.txt
          """);

  private static final Workload LONG_WORKSHEET_CHECK =
      new Workload("`check`, 1e5 rows", "$HW5 check 1e5.csv");

  /** Workloads whose reference is another way to do the same work. */
  static final List<Workload> PEER_WORKLOADS =
      List.of(
          new Workload("one call", PLAIN_CALL, R_SCRIPT),
          new Workload(
              "one call with options", "$HW5 --rate 10 --sites 99 --differences 9 0.05", R_SCRIPT),
          new Workload("one call", PLAIN_CALL, new Workload("hw5.py", PYTHON_CALL + " 0.05")),
          new Workload(
              "1,000 values",
              "$HW5 - < 1e3.txt",
              new Workload(
                  "shell loop over hw5.py",
                  "while read -r v; do " + PYTHON_CALL + " $v; done < 1e3.txt")),
          createStreamWorkload("1e6 values of 7 decimal places", "7-places.txt"),
          createStreamWorkload("1e6 values of 17 digits", "17-digits.txt"),
          new Workload(
              "`sample`, 5e7 steps",
              "$HW5 sample --seed 1 --steps 5e7",
              new Workload("chain.c", "./chain 50000000")),
          new Workload(
              "`sample`, 1e6 steps",
              "$HW5 sample --seed 1",
              new Workload("chain.c", "./chain 1000000")),
          new Workload(
              "`check`, 30 students with a handout each",
              "rm -rf feedback; $HW5 check --deviates handouts/ --grades --format csv --feedback feedback/ returns/"
                  + ALLOW_MISTAKES,
              GRADING_LOOP),
          new Workload(
              "`assign`, 30 students",
              "rm -rf assigned; $HW5 assign roster-30.txt assigned --seed 1 --reveal 1-2,8",
              HANDOUT_LOOP));

  /** Workloads without a peer. A reference is other work by hw5 that gives the time a scale. */
  static final List<Workload> COST_WORKLOADS =
      List.of(
          new Workload("`walk`", "$HW5 walk --seed 1"),
          new Workload(
              "`walk`, instructive HTML", "$HW5 walk --seed 1 --instructive --format html"),
          new Workload("`walk`, 1e5 steps", "$HW5 walk --seed 1 --steps 1e5"),
          new Workload("`walk`, 1e5 steps explained", "$HW5 walk --seed 1 --steps 1e5 --explain"),
          new Workload("`walk`, 1e5 steps as HTML", "$HW5 walk --seed 1 --steps 1e5 --format html"),
          new Workload("`posterior`", "$HW5 posterior"),
          new Workload("`plot`", "$HW5 plot --force plot.png"),
          new Workload("FASTA, 1e7 sites", "$HW5 --alignment pair.fa 0.05"),
          new Workload("NEXUS, 1e7 sites", "$HW5 --alignment pair.nex 0.05"),
          new Workload("interleaved PHYLIP, 1e7 sites", "$HW5 --alignment pair.phy 0.05"),
          new Workload("`check`, one CSV", "$HW5 check 15.csv"),
          new Workload("`check`, one .xlsx", "$HW5 check xlsx/1.xlsx"),
          new Workload("`check`, 200 .xlsx", "$HW5 check xlsx"),
          new Workload("`check`, 200 .ods", "$HW5 check ods"),
          new Workload(
              "`check`, class of 200 with one handout",
              "$HW5 check --deviates handout.csv --grades --format csv class" + ALLOW_MISTAKES),
          createAssignWorkload(30),
          createAssignWorkload(300),
          createAssignWorkload(3000),
          createGradebookWorkload(30),
          createGradebookWorkload(300),
          createGradebookWorkload(3000),
          new Workload(
              LONG_WORKSHEET_CHECK.name(),
              LONG_WORKSHEET_CHECK.script(),
              new Workload("`walk` writing them", "$HW5 walk --seed 1 --steps 1e5 --format csv")),
          createUnusualFileWorkload("190,000 header-like rows", "$HW5 check header-like.csv"),
          createUnusualFileWorkload("190,000 repeated headers", "$HW5 check headers.csv"),
          createUnusualFileWorkload(
              "4.9e6 cells, `-Xmx256m`", "JAVA_TOOL_OPTIONS=-Xmx256m $HW5 check 49-columns.csv"),
          createUnusualFileWorkload(
              "5.1e6 cells, `-Xmx256m`", "JAVA_TOOL_OPTIONS=-Xmx256m $HW5 check 51-columns.csv"),
          new Workload("one call, `-Xmx40g`", "JAVA_TOOL_OPTIONS=-Xmx40g " + PLAIN_CALL),
          new Workload("one call, ZGC", "JAVA_TOOL_OPTIONS=-XX:+UseZGC " + PLAIN_CALL),
          new Workload("one call, replaced JDK", "JAVA_HOME=$PWD/replaced-jdk; " + PLAIN_CALL));

  private static final String SAMPLE_CALL = "$HW5 sample --seed 1 --force --log hw5.log";

  static final List<Sampler> SAMPLERS =
      List.of(
          new Sampler("hw5, jar", Build.CURRENT.bindJar(SAMPLE_CALL), "hw5.log"),
          new Sampler("hw5, launcher", Build.CURRENT.bindLauncher(SAMPLE_CALL), "hw5.log"),
          new Sampler("metrop.R", "Rscript bench/metrop.R 1e6 metrop.log", "metrop.log"),
          new Sampler("BEAST 2", "beast2-mcmc -overwrite -seed 1 bench/beast2.xml", "beast2.log"));

  private Workloads() {}

  private static Workload createStreamWorkload(String name, String fileName) {
    return new Workload(
        name,
        "$HW5 --format tsv - < " + fileName,
        new Workload("awk", "awk -f bench/table.awk " + fileName));
  }

  private static Workload createAssignWorkload(int studentCount) {
    return new Workload(
        "`assign`, %s students, `-Xmx256m`".formatted(studentCount),
        "rm -rf assigned; JAVA_TOOL_OPTIONS=-Xmx256m $HW5 assign roster-%s.txt assigned --seed 1 --reveal 1-2,8"
            .formatted(studentCount));
  }

  private static Workload createGradebookWorkload(int studentCount) {
    return new Workload(
        "`check --gradebook`, %s students, `-Xmx256m`".formatted(studentCount),
        "rm -rf feedback grades.csv; JAVA_TOOL_OPTIONS=-Xmx256m $HW5 check --deviates handouts-%s --gradebook grades.csv --feedback feedback returns-%<s"
                .formatted(studentCount)
            + ALLOW_MISTAKES);
  }

  private static Workload createUnusualFileWorkload(String description, String script) {
    return new Workload("`check`, " + description, script + ALLOW_REJECTION, LONG_WORKSHEET_CHECK);
  }
}
