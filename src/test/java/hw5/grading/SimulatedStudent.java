package hw5.grading;

import hw5.ModelFixtures;
import hw5.mcmc.Deviates;
import hw5.mcmc.SlidingWindow;
import hw5.worksheet.SamplerConfig;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;

/**
 * Generates submissions from the formulas in the homework's text, independently of hw5's
 * implementation.
 *
 * @param initialStrategy the rounding strategy before {@code strategyChangeIteration}
 * @param laterStrategy the rounding strategy from {@code strategyChangeIteration} on
 * @param prefilledIterations the iterations that are prefilled in the handout
 */
record SimulatedStudent(
    Model model,
    RoundingStrategy initialStrategy,
    RoundingStrategy laterStrategy,
    int strategyChangeIteration,
    NumberStyle numberStyle,
    Set<Integer> prefilledIterations) {
  record Model(
      int siteCount, int differenceCount, double priorRate, double startValue, double windowWidth) {
    static final Model HOMEWORK = new Model(32, 2, 100, 0.1, 0.05);

    static Model createRandom(Random random) {
      int siteCount = (int) Math.pow(10, random.nextDouble(1, 4));
      return random.nextBoolean()
          ? HOMEWORK
          : new Model(
              siteCount,
              random.nextInt(siteCount / 5),
              Math.round(Math.pow(10, random.nextDouble(0, 2.5))),
              random.nextInt(5, 300) / 1000.0,
              random.nextInt(2, 30) / 100.0);
    }

    SamplerConfig createSamplerConfig() {
      return new SamplerConfig(
          ModelFixtures.createKernel(siteCount, differenceCount, priorRate),
          new SlidingWindow(windowWidth),
          startValue);
    }

    double computeLogLikelihood(double v) {
      return computeLogLikelihood(v, x -> x, x -> x);
    }

    double computeLogLikelihood(
        double v, DoubleUnaryOperator roundExponential, DoubleUnaryOperator roundSiteLog) {
      double x = roundExponential.applyAsDouble(Math.exp(-4 * v / 3));
      return (siteCount - differenceCount) * roundSiteLog.applyAsDouble(Math.log((1 + 3 * x) / 16))
          + (differenceCount == 0
              ? 0
              : differenceCount * roundSiteLog.applyAsDouble(Math.log((1 - x) / 16)));
    }

    double computeLogPrior(double v) {
      return Math.log(priorRate) - priorRate * v;
    }

    double computeLogKernel(double v) {
      return computeLogLikelihood(v) + computeLogPrior(v);
    }
  }

  enum RoundingStrategy {
    /** Passes the submitted v and v' to hw5.py, and subtracts its two log kernels. */
    SCRIPT,
    /** Like {@link #SCRIPT}, but continues from the submitted v' and not from the next v cell. */
    SCRIPT_FROM_PROPOSAL,
    /** Also rounds each log likelihood and log prior. */
    ROUNDED_TERMS,
    /** Computes log(R) from the unrounded v', then continues from the submitted v'. */
    CALCULATOR,
    /** Rounds exp(-4v/3) to five or six decimal places. */
    ROUNDED_EXPONENTIAL,
    /**
     * Rounds each site's log likelihood to five or six decimal places, if there are at most 100
     * sites.
     */
    ROUNDED_SITE_LOGS,
    /** Rounds only for display. */
    SPREADSHEET,
    /** Like {@link #SPREADSHEET}, but continues from the rounded values of prefilled rows. */
    SPREADSHEET_ON_HANDOUT;

    boolean isExact() {
      return this == SPREADSHEET || this == SPREADSHEET_ON_HANDOUT;
    }
  }

  enum Notation {
    TRAILING_ZEROS_KEPT,
    TRAILING_ZEROS_STRIPPED,
    ZERO_PADDED,
    SCIENTIFIC
  }

  /**
   * The rounding and formatting of submitted numbers.
   *
   * @param digitCount the number of decimal places, or of significant digits if {@code
   *     countsSignificantDigits}
   * @param hasMixedPrecision whether each cell has up to two additional digits, chosen at random
   */
  record NumberStyle(
      int digitCount,
      boolean countsSignificantDigits,
      RoundingMode roundingMode,
      boolean hasMixedPrecision,
      Notation notation,
      boolean hasTwoDecimalLogR) {
    static NumberStyle ofFixedPoint(int decimalPlaces) {
      return new NumberStyle(
          decimalPlaces, false, RoundingMode.HALF_UP, false, Notation.TRAILING_ZEROS_KEPT, false);
    }

    /**
     * Creates a random style. Windows narrower than 0.05 get at least four digits, because the
     * grading rule requires a precision of 1/50 of the window width.
     */
    static NumberStyle createRandom(Random random, Model model) {
      int minDigitCount = model.windowWidth() < 0.05 ? 4 : 3;
      boolean hasMixedPrecision = random.nextInt(5) == 0;
      return new NumberStyle(
          hasMixedPrecision ? minDigitCount : random.nextInt(minDigitCount, 7),
          random.nextInt(4) == 0,
          random.nextInt(4) == 0 ? RoundingMode.DOWN : RoundingMode.HALF_UP,
          hasMixedPrecision,
          List.of(Notation.values()).get(Math.max(0, random.nextInt(-2, 4))),
          random.nextInt(6) == 0);
    }

    BigDecimal roundValue(double value, Random random) {
      int precision = digitCount + (hasMixedPrecision ? random.nextInt(3) : 0);
      BigDecimal exact = BigDecimal.valueOf(value);
      BigDecimal rounded =
          countsSignificantDigits && Math.abs(value) < 10
              ? exact.round(new MathContext(precision, roundingMode))
              : exact.setScale(precision, roundingMode);
      // A positive value that would round to 0 keeps three significant digits.
      return rounded.signum() == 0 && value > 0 ? exact.round(new MathContext(3)) : rounded;
    }

    String formatValue(BigDecimal value) {
      return switch (notation) {
        case TRAILING_ZEROS_KEPT -> value.toPlainString();
        case TRAILING_ZEROS_STRIPPED -> value.stripTrailingZeros().toPlainString();
        case ZERO_PADDED ->
            value.setScale(Math.max(6, value.scale()), RoundingMode.UNNECESSARY).toPlainString();
        case SCIENTIFIC -> String.format(Locale.ROOT, "%." + (value.precision() - 1) + "E", value);
      };
    }
  }

  /** A mistake to inject into one row, with the type that the grader is expected to report. */
  enum InjectedMistake {
    LOG10(MistakeType.LOG10),
    NO_REFLECTION(MistakeType.NO_REFLECTION),
    REVERSED_RATIO(MistakeType.REVERSED_RATIO),
    NO_PRIOR(MistakeType.NO_PRIOR),
    STALE_KERNEL(MistakeType.STALE_KERNEL),
    DIVIDED_LOGS(MistakeType.DIVIDED_LOGS),
    KERNEL_FOR_RATIO(MistakeType.NOT_LOG_RATIO),
    WINDOW(MistakeType.WINDOW),
    DECISION(MistakeType.DECISION),
    MOVED_AFTER_REJECTION(MistakeType.MOVED_AFTER_REJECTION),
    STAYED_AFTER_ACCEPTANCE(MistakeType.STAYED_AFTER_ACCEPTANCE),
    DEVIATE(MistakeType.DEVIATE),
    /** log(R) has an error of 0.01 at five or more decimal places, and of 0.05 at fewer. */
    TYPO_IN_LOG_R(MistakeType.OTHER),
    /**
     * The log kernel at v' has the error of {@link #TYPO_IN_LOG_R}, and is reused while the sampler
     * remains at that value.
     */
    MISCOPIED_KERNEL(MistakeType.OTHER),
    /** v' has an error of 1/20 of the window width. */
    TYPO_IN_PROPOSAL(MistakeType.OTHER);

    final MistakeType expectedType;

    InjectedMistake(MistakeType expectedType) {
      this.expectedType = expectedType;
    }
  }

  /**
   * A completed worksheet.
   *
   * @param mistakeIterations the iterations in which an injected mistake changed a cell by a
   *     detectable amount
   */
  record GeneratedSubmission(String csv, Set<Integer> mistakeIterations) {}

  static SimulatedStudent ofFixedStrategy(
      Model model, RoundingStrategy strategy, NumberStyle numberStyle) {
    return new SimulatedStudent(model, strategy, strategy, 0, numberStyle, Set.of());
  }

  static SimulatedStudent createRandom(Random random) {
    Model model = Model.createRandom(random);
    return new SimulatedStudent(
        model,
        chooseOne(RoundingStrategy.values(), random),
        chooseOne(RoundingStrategy.values(), random),
        random.nextInt(2, 45),
        NumberStyle.createRandom(random, model),
        random.nextBoolean() ? Set.of() : Set.of(1, 2, 8));
  }

  static <T> T chooseOne(T[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }

  /**
   * Completes a worksheet. Later cells are computed correctly from each mistaken value. Deviates
   * are formatted to five decimal places.
   *
   * @param injectedMistakes the mistake to inject at each iteration
   */
  GeneratedSubmission generateSubmission(
      List<Deviates> deviates, Map<Integer, InjectedMistake> injectedMistakes, Random random) {
    List<String> answerKeyLines =
        prefilledIterations.isEmpty()
            ? List.of()
            : ofFixedStrategy(model, RoundingStrategy.SPREADSHEET, NumberStyle.ofFixedPoint(5))
                .generateSubmission(deviates, Map.of(), random)
                .csv()
                .lines()
                .toList();
    List<String> lines = new ArrayList<>(List.of("iteration,v,u1,v',log(R),log(u2),Accept?"));
    Set<Integer> mistakeIterations = new TreeSet<>();
    double minTypoError =
        (numberStyle.digitCount() < 5 ? 0.05 : 0.01) * (random.nextBoolean() ? 1 : -1);
    int intermediateDecimalPlaces = random.nextInt(5, 7);
    double v = model.startValue();
    double discardedV = v;
    double logKernelErrorAtV = 0;
    boolean isAccepted = true;
    for (int iteration = 1; iteration <= deviates.size(); iteration++) {
      RoundingStrategy strategy =
          iteration < strategyChangeIteration ? initialStrategy : laterStrategy;
      InjectedMistake mistake = injectedMistakes.get(iteration);
      // Each typo has a different size: equal errors in consecutive rows would be indistinguishable
      // from one miscopied log kernel.
      double typoError = minTypoError * (1 + 2 * mistakeIterations.size());
      double edgeLengthError = 0;
      if (iteration > 1
          && mistake
              == (isAccepted
                  ? InjectedMistake.STAYED_AFTER_ACCEPTANCE
                  : InjectedMistake.MOVED_AFTER_REJECTION)) {
        edgeLengthError = discardedV - v;
        v = discardedV;
      }
      BigDecimal submittedV = numberStyle.roundValue(v, random);
      v =
          strategy.isExact() || strategy == RoundingStrategy.SCRIPT_FROM_PROPOSAL
              ? v
              : submittedV.doubleValue();

      double u1 = deviates.get(iteration - 1).u1();
      if (mistake == InjectedMistake.DEVIATE) {
        u1 += u1 < 0.5 ? 0.09 : -0.09;
        mistakeIterations.add(iteration);
      }
      double unreflectedProposal = v - model.windowWidth() / 2 + u1 * model.windowWidth();
      double proposed =
          mistake == null
              ? Math.abs(unreflectedProposal)
              : computeMistakenProposal(mistake, unreflectedProposal, v, u1, random);
      edgeLengthError += proposed - Math.abs(unreflectedProposal);
      BigDecimal submittedProposal = numberStyle.roundValue(proposed, random);

      double evaluatedProposal =
          Math.abs(
              strategy.isExact() || strategy == RoundingStrategy.CALCULATOR
                  ? proposed
                  : submittedProposal.doubleValue());
      double expectedLogR =
          computeRoundedLogKernel(evaluatedProposal, strategy, intermediateDecimalPlaces)
              - computeRoundedLogKernel(v, strategy, intermediateDecimalPlaces)
              - logKernelErrorAtV;
      double logR =
          mistake == null
              ? expectedLogR
              : computeMistakenLogR(
                  mistake,
                  expectedLogR,
                  typoError,
                  v,
                  evaluatedProposal,
                  isAccepted ? v : discardedV);
      if (!Double.isFinite(logR)
          || (!answerKeyLines.isEmpty() && iteration == answerKeyLines.size())) {
        // Rarely, v' is exactly 0 and log(R) is infinite. The submission ends before that row.
        break;
      }
      BigDecimal submittedLogR =
          (numberStyle.hasTwoDecimalLogR() ? NumberStyle.ofFixedPoint(2) : numberStyle)
              .roundValue(logR, random);

      double logU2 = deviates.get(iteration - 1).logU2();
      isAccepted = logU2 < (strategy.isExact() ? logR : submittedLogR.doubleValue());
      isAccepted ^= mistake == InjectedMistake.DECISION;
      if (Math.abs(edgeLengthError) > model.windowWidth() / 21
          || Math.abs(logR - expectedLogR) > 0.99 * Math.abs(typoError)
          || (mistake == InjectedMistake.DECISION && Math.abs(logR - logU2) > 0.02)) {
        mistakeIterations.add(iteration);
      }
      lines.add(
          String.format(
              Locale.ROOT,
              "%d,%s,%.5f,%s,%s,%.5f,%s",
              iteration,
              numberStyle.formatValue(submittedV),
              u1,
              numberStyle.formatValue(submittedProposal),
              numberStyle.formatValue(submittedLogR),
              logU2,
              isAccepted ? "yes" : "no"));

      proposed = Math.abs(strategy.isExact() ? proposed : submittedProposal.doubleValue());
      if (prefilledIterations.contains(iteration)) {
        lines.set(iteration, answerKeyLines.get(iteration));
        String[] cells = answerKeyLines.get(iteration).split(",", -1);
        isAccepted = cells[6].equals("yes");
        // A spreadsheet continues from its unrounded values if they agree with the answer key.
        if (strategy != RoundingStrategy.SPREADSHEET
            || Math.abs(v - Double.parseDouble(cells[1])) > 5e-6) {
          v = Double.parseDouble(cells[1]);
          proposed = Double.parseDouble(cells[3]);
        }
      }
      discardedV = isAccepted ? v : proposed;
      v = isAccepted ? proposed : v;
      logKernelErrorAtV =
          !isAccepted
              ? logKernelErrorAtV
              : mistake == InjectedMistake.MISCOPIED_KERNEL ? typoError : 0;
    }
    return new GeneratedSubmission(String.join("\n", lines), mistakeIterations);
  }

  private double computeMistakenProposal(
      InjectedMistake mistake, double unreflectedProposal, double v, double u1, Random random) {
    Double[] offsets = {2 * u1 - 1, (u1 - 0.5) / 2, u1};
    return switch (mistake) {
      case WINDOW -> Math.abs(v + chooseOne(offsets, random) * model.windowWidth());
      case NO_REFLECTION -> unreflectedProposal;
      case TYPO_IN_PROPOSAL -> Math.abs(unreflectedProposal) + model.windowWidth() / 20;
      default -> Math.abs(unreflectedProposal);
    };
  }

  private double computeMistakenLogR(
      InjectedMistake mistake,
      double expectedLogR,
      double typoError,
      double v,
      double proposed,
      double staleV) {
    double logLikelihoodRatio =
        model.computeLogLikelihood(proposed) - model.computeLogLikelihood(v);
    return switch (mistake) {
      case REVERSED_RATIO -> -expectedLogR;
      case NO_PRIOR -> logLikelihoodRatio;
      case LOG10 ->
          logLikelihoodRatio / Math.log(10)
              + model.computeLogPrior(proposed)
              - model.computeLogPrior(v);
      case STALE_KERNEL ->
          staleV == v
              ? expectedLogR
              : model.computeLogKernel(proposed) - model.computeLogKernel(staleV);
      case DIVIDED_LOGS -> model.computeLogKernel(proposed) / model.computeLogKernel(v);
      case KERNEL_FOR_RATIO -> model.computeLogKernel(proposed);
      case TYPO_IN_LOG_R, MISCOPIED_KERNEL -> expectedLogR + typoError;
      default -> expectedLogR;
    };
  }

  private double computeRoundedLogKernel(
      double v, RoundingStrategy strategy, int intermediateDecimalPlaces) {
    int termDecimalPlaces =
        numberStyle.hasMixedPrecision() || numberStyle.countsSignificantDigits()
            ? 6
            : numberStyle.digitCount();
    return switch (strategy) {
      case SCRIPT, SCRIPT_FROM_PROPOSAL -> roundHalfUp(model.computeLogKernel(v), 5);
      case ROUNDED_TERMS ->
          roundHalfUp(model.computeLogLikelihood(v), termDecimalPlaces)
              + roundHalfUp(model.computeLogPrior(v), termDecimalPlaces);
      case ROUNDED_EXPONENTIAL ->
          model.computeLogLikelihood(v, x -> roundHalfUp(x, intermediateDecimalPlaces), x -> x)
              + model.computeLogPrior(v);
      case ROUNDED_SITE_LOGS ->
          model.computeLogLikelihood(
                  v,
                  x -> x,
                  x -> model.siteCount() > 100 ? x : roundHalfUp(x, intermediateDecimalPlaces))
              + model.computeLogPrior(v);
      default -> model.computeLogKernel(v);
    };
  }

  private static double roundHalfUp(double value, int decimalPlaces) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).setScale(decimalPlaces, RoundingMode.HALF_UP).doubleValue()
        : value;
  }
}
