package io.pdstore.exec.sql;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Parses what follows TABLESAMPLE: {@code size [(method [, seed])]} or {@code method (size)}, then REPEATABLE. */
final class SampleParser {
    private final Tokens tokens;
    private String method = "";
    private double amount;
    private boolean isPercentage;
    private @Nullable Long seed;

    SampleParser(Tokens tokens) {
        this.tokens = tokens;
    }

    From sampled(From source) {
        int position = tokens.position();
        if (tokens.peek().kind() == Token.Kind.WORD) method();
        if (!method.isEmpty() || tokens.at("(")) {
            tokens.expect("(");
            size();
            tokens.expect(")");
        } else {
            size();
            if (tokens.accept("(")) {
                method();
                if (tokens.accept(",")) seed = seed();
                tokens.expect(")");
            }
        }
        if (seed == null && tokens.accept("repeatable")) {
            tokens.expect("(");
            seed = seed();
            tokens.expect(")");
        }
        if (!method.isEmpty() && isPercentage == method.equals("reservoir")) {
            throw tokens.error(
                    position,
                    Tokens.upper(method)
                            + (isPercentage
                                    ? " with a percentage is not supported: use BERNOULLI"
                                    : " takes a percentage: add PERCENT, or use RESERVOIR"));
        }
        if (isPercentage ? amount > 100 : amount != Math.rint(amount)) {
            throw tokens.error(position, "a sample is a percentage up to 100, or a whole number of rows");
        }
        From.Sampled.Method chosen = !isPercentage
                ? From.Sampled.Method.RESERVOIR
                : method.equals("bernoulli") ? From.Sampled.Method.BERNOULLI : From.Sampled.Method.SYSTEM;
        return new From.Sampled(source, chosen, amount, seed, position);
    }

    private void method() {
        if (!tokens.at("system") && !tokens.at("bernoulli") && !tokens.at("reservoir"))
            throw tokens.expected("SYSTEM, BERNOULLI or RESERVOIR");
        method = tokens.next().key();
    }

    private void size() {
        amount = number().doubleValue();
        isPercentage = tokens.accept("%") || tokens.accept("percent");
        if (!isPercentage) tokens.accept("rows");
    }

    private long seed() {
        int position = tokens.position();
        if (number() instanceof Long whole) return whole;
        throw tokens.error(position, "a seed must be a BIGINT");
    }

    private Number number() {
        if (tokens.peek().kind() != Token.Kind.NUMBER) throw tokens.expected("a number");
        Token number = tokens.next();
        return (Number) requireNonNull(
                Numbers.constant(tokens, number.text(), number.start()).value());
    }
}
