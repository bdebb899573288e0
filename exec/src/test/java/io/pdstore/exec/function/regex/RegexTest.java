package io.pdstore.exec.function.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.safere.Utf8Input;
import org.safere.Utf8Matcher;

class RegexTest {
    private static final List<String> ATOMS =
            List.of("a", "b", "ab", "é", "/", "k", ".", "[^/]", "[a-b]", "[^a\\d]", "\\w", "\\W", "\\s", "\\d");
    private static final List<String> REPEATS =
            List.of("", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,3}", "{2,}", "{0,2}?");
    private static final List<String> LETTERS =
            List.of("a", "a", "b", "b", "A", "/", "1", " ", "\n", "€", "👍", "\u212A", "é");

    @Property(seed = "1", tries = 1500)
    void theBacktrackerFindsWhatSafeReFinds(@ForAll long seed, @ForAll boolean ignoreCase, @ForAll boolean dotAll) {
        Random random = new Random(seed);
        String pattern = pattern(random, 2);
        Regex regex = new Regex(pattern, ignoreCase, dotAll, false);
        for (int i = 0; i < 8; i++) {
            String text = Stream.generate(() -> pick(LETTERS, random))
                    .limit(random.nextInt(12))
                    .collect(Collectors.joining());
            assertThat(matches(regex, text)).as("%s in %s", pattern, text).isEqualTo(matchesOfSafeRe(regex, text));
        }
    }

    @Test
    void aTextThatExhaustsTheBudgetIsHandedOverBetweenMatches() {
        String text = "aab ab " + "a".repeat(5000) + " aaab";
        for (String pattern : List.of("(a+)+b", "(a|aa)*b", "a*a*a*a*b")) {
            Regex regex = new Regex(pattern, false, false, false);
            assertThat(matches(regex, text)).hasSize(3).isEqualTo(matchesOfSafeRe(regex, text));
        }
    }

    /** Only the outermost groups capture: within repeated groups SafeRE captures as the JDK does, and not as RE2. */
    private static String pattern(Random random, int depth) {
        StringBuilder pattern = new StringBuilder(random.nextInt(6) == 0 ? "^" : "");
        for (int i = random.nextInt(4); i >= 0; i--) {
            if (depth == 0 || random.nextInt(4) > 0) pattern.append(pick(ATOMS, random));
            else
                pattern.append(depth == 2 && random.nextBoolean() ? "(" : "(?:")
                        .append(pattern(random, depth - 1))
                        .append(')');
            pattern.append(pick(REPEATS, random));
        }
        return pattern
                + pick(List.of("", "", "", "", "$", "\\b"), random)
                + (random.nextInt(5) == 0 ? "|" + pattern(random, 0) : "");
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The text is put between others, as it is in a batch. */
    private static List<List<Integer>> matches(Regex regex, String text) {
        BytesVector texts = (BytesVector) JavaValues.vector(Type.VARCHAR, List.of("a", text, "ab"));
        Matches matches = regex.matches(texts);
        matches.reset(texts.data(), 1, texts.ends()[1], true);
        assertThat(matches.any()).isEqualTo(!matchesOfSafeRe(regex, text).isEmpty());
        matches.reset(texts.data(), 1, texts.ends()[1], regex.candidates(texts, 3, Scratch.UNPOOLED)[1] != 0);
        List<List<Integer>> found = new ArrayList<>();
        while (matches.find())
            found.add(bounds(
                    regex,
                    group -> Math.max(-1, matches.start(group) - 1),
                    group -> Math.max(-1, matches.end(group) - 1)));
        return found;
    }

    private static List<List<Integer>> matchesOfSafeRe(Regex regex, String text) {
        Utf8Matcher matcher = regex.general().matcher(Utf8Input.trusted(text.getBytes(UTF_8)));
        List<List<Integer>> found = new ArrayList<>();
        while (matcher.find()) found.add(bounds(regex, matcher::start, matcher::end));
        return found;
    }

    private static List<Integer> bounds(Regex regex, IntUnaryOperator start, IntUnaryOperator end) {
        return IntStream.rangeClosed(0, regex.groups())
                .boxed()
                .flatMap(group -> Stream.of(start.applyAsInt(group), end.applyAsInt(group)))
                .toList();
    }
}
