package hw5;

import hw5.cli.Dispatcher;
import hw5.cli.EdgeLengthArguments;
import hw5.cli.options.CommandContext;
import hw5.cli.options.OutputOptions;
import hw5.cli.options.StandardStreams;
import hw5.io.TextOutput;
import hw5.model.ExponentialPrior;
import hw5.model.Jc69Likelihood;
import hw5.model.PosteriorKernel;
import hw5.report.EvaluationPrinter;
import hw5.report.OutputFormat;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import java.util.PrimitiveIterator;
import picocli.CommandLine.Model.CommandSpec;

/** {@code hw5 0.05}: the port of the course's script, as a picocli command. */
public final class Hw5 implements Runnable {
  private final CommandContext context;
  private final EdgeLengthArguments edgeLengths = new EdgeLengthArguments();

  private Hw5(StandardStreams streams) {
    context =
        CommandContext.of(
            streams,
            List.of(OutputFormat.TEXT, OutputFormat.R, OutputFormat.TSV, OutputFormat.CSV));
  }

  @Override
  public void run() {
    PrimitiveIterator.OfDouble iterator = edgeLengths.openIterator(context);
    Jc69Likelihood likelihood = new Jc69Likelihood(context.model().loadSequencePair());
    ExponentialPrior prior = context.model().createPrior();
    EvaluationPrinter printer = context.output().createEvaluationPrinter(context.streams().out());
    while (iterator.hasNext()) {
      double v = iterator.nextDouble();
      double logLikelihood = likelihood.computeLogLikelihood(v);
      double logPrior = prior.computeLogDensity(v);
      double logKernel = PosteriorKernel.combineLogDensities(logLikelihood, logPrior);
      printer.printEvaluation(v, logLikelihood, logPrior, logKernel);
    }
  }

  public static void main(String[] args) {
    int exitStatus = executeWithStandardStreams(args);
    // System.exit initializes the JDK's logging, which loads about 100 classes.
    if (exitStatus != 0) {
      System.exit(exitStatus);
    }
  }

  /** Runs {@link #executeCommand} on the standard streams of this process. */
  static int executeWithStandardStreams(String[] args) {
    // hw5 has its own converters. The built-in ones would load java.sql and java.time at start-up.
    System.setProperty("picocli.converters.excludes", "java.*");
    // System.out suppresses write errors, so write to the file descriptor directly.
    TextOutput out = new TextOutput(new FileOutputStream(FileDescriptor.out));
    return executeCommand(
        args,
        new StandardStreams(
            System.in, out, new TextOutput(System.err), /* belongsToProcess= */ true));
  }

  /** Parses {@code args}, runs the selected command and returns its exit status. */
  static int executeCommand(String[] args, StandardStreams streams) {
    Hw5 hw5 = new Hw5(streams);
    // The programmatic API avoids annotation scanning, which adds about 50% to start-up time.
    CommandSpec spec = CommandSpec.wrapWithoutInspection(hw5).name("hw5");
    hw5.edgeLengths.addTo(spec);
    OutputOptions output = hw5.context.output();
    spec.addOption(output.formatOption)
        .addOption(output.digitsOption)
        .addOption(output.noHeaderOption);
    hw5.context.model().addTo(spec);
    spec.usageMessage()
        .customSynopsis("hw5 [OPTIONS] V...   or   hw5 COMMAND [OPTIONS]")
        .description("Print the log likelihood, log prior and log posterior kernel at V.")
        .footer(
            "Examples:",
            "  hw5 0.05",
            "  seq 0.01 0.01 0.1 | hw5 --format tsv -",
            "  hw5 help check");
    return new Dispatcher(spec, streams).executeCommand(List.of(args));
  }
}
