package hw5.worksheet;

import hw5.io.NumberFormatter;
import hw5.mcmc.Deviates;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Generates a worksheet's deviates. They are rounded to their printed precision, so that the
 * printed deviates reproduce the walk.
 */
public final class DeviateGenerator {
  private DeviateGenerator() {}

  public static List<Deviates> generate(long seed, int stepCount) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Deviates> deviates = new ArrayList<>();
    for (int i = 0; i < stepCount; i++) {
      Deviates unrounded = Deviates.drawPair(random);
      deviates.add(new Deviates(roundDeviate(unrounded.u1()), roundDeviate(unrounded.logU2())));
    }
    return deviates;
  }

  static double roundDeviate(double deviate) {
    return NumberFormatter.roundToDecimalPlaces(deviate, NumberFormatter.DEFAULT_DECIMAL_PLACES);
  }
}
