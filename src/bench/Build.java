package bench;

/** A build of hw5, which a symbolic link in the working directory points to. */
enum Build {
  CURRENT("target"),
  BASELINE("baseline");

  final String linkName;

  Build(String linkName) {
    this.linkName = linkName;
  }

  /** Returns {@code script} with each {@code $HW5} replaced by a call of this build's jar. */
  String bindJar(String script) {
    return script.replace("$HW5", "\"$JAVA_HOME\"/bin/java -jar " + linkName + "/hw5.jar");
  }

  /** Returns {@code script} with each {@code $HW5} replaced by a call of this build's launcher. */
  String bindLauncher(String script) {
    return script.replace("$HW5", linkName + "/hw5");
  }
}
