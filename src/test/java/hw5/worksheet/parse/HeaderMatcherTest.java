package hw5.worksheet.parse;

import static org.assertj.core.api.Assertions.assertThat;

import hw5.worksheet.WorksheetColumn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeaderMatcherTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ':',
      quoteCharacter = '~',
      textBlock =
          """
          EXACT     : log(R); log acceptance ratio; v' (from u1); starting value (v); Accept or reject?; #
          PARTIAL   : my log(R); u2 < R?; next v; Δv; v' before reflection; unreflected v'; abs(v')
          FALLBACK  : correct log(R); log(R) from key; log likelihood ratio; log10(R); reflected; new v; v_new
          """)
  void classifiesMatchTypeOfHeader(ColumnHeader.MatchType expectedMatchType, String headers) {
    assertThat(headers.split("; ", -1))
        .allMatch(header -> HeaderMatcher.match(0, header).matchType() == expectedMatchType);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ITERATION  | iteration; Iter.; Step; step no.; Row; #; No.
          V          | v; V; $v$; ν; current; starting v; starting value (v); currentV; v_current; vcurrent; old v; edge length; v, at the start of the step
          U1         | u1; U_1; u₁; u 1; proposal deviate (u1)
          V_PROPOSED | v'; $v^\\prime$; v′; v’; v´; v*; vâ€™; v_proposed; v_prop; vprop; ν′; v' (from u1); proposal; proposed value (v'); new v; newv; vnew; vprime; proposedv; v' reflected; v' = v - 0.025 + u1 * 0.05
          LOG_R      | log(R); log_R; ln R; logR; lnr; log acceptance ratio; log posterior ratio; log(R) = kernel(v') - kernel(v)
          LOG_U2     | log(u2); log_u2; ln u2; logu2; LN(U2); natural log of u2
          U2         | u2; deviate u₂
          ACCEPT     | Accept?; Accept v'?; accepted (1=yes); Accept or reject?; result; Y/N; keep?; Reject?; decision; log(u2) < log(R)?
                     | log kernel v'; log posterior (v); lnL(v); prior at v; R; acceptance ratio; acceptance probability; u1 * 0.05; log(u1); step size; notes
          """)
  void matchesHeaderSynonymsToColumn(WorksheetColumn expectedColumn, String headers) {
    assertThat(headers.split("; ", -1))
        .allSatisfy(header ->
            assertThat(HeaderMatcher.match(0, header).column().orElse(null))
                .as(header)
                .isEqualTo(expectedColumn));
  }

  /** Fails if an earlier rule in the table captures a synonym of a later one. */
  @Test
  void matchesEverySynonymExactlyToItsOwnColumn() {
    for (HeaderRule rule : HeaderMatcher.RULES) {
      for (String synonym : rule.synonyms()) {
        assertThat(HeaderMatcher.match(0, synonym))
            .as("the synonym '%s'", synonym)
            .extracting(ColumnHeader::column, ColumnHeader::matchType)
            .containsExactly(
                rule.column(),
                rule.isFallback() ? ColumnHeader.MatchType.FALLBACK : ColumnHeader.MatchType.EXACT);
      }
    }
  }
}
