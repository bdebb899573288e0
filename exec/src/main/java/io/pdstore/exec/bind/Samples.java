package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.expr.Sample;
import io.pdstore.exec.function.Functions;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.From;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Binds TABLESAMPLE: a percentage is a filter, and a number of rows the first so many in a random order. */
final class Samples {
    private Samples() {}

    static FromBinder.Rows of(FromBinder.Rows rows, From.Sampled sample, Context context) {
        return new FromBinder.Rows(
                rows.scope(),
                () -> context.at(sample.position(), () -> plan(rows.plan().get(), sample)));
    }

    private static Plan plan(Plan input, From.Sampled sample) {
        boolean countsRows = sample.method() == From.Sampled.Method.RESERVOIR;
        if (sample.seed() != null && (countsRows || !(input instanceof Plan.Scan))) {
            throw new PdStoreException(
                    "a sample with a seed is not supported, except for a percentage of a stored table");
        }
        if (countsRows) {
            Variable lot = new Variable("lot", Type.DOUBLE);
            Plan drawn = Plans.extend(input, List.of(Functions.bind("random", List.of())), List.of(lot));
            Plan shuffled = new Plan.Sort(drawn, List.of(new SortKey(lot, false, false)), Plan.NO_LIMIT);
            return Plans.select(new Plan.Limit(shuffled, (long) sample.amount(), 0), input.output());
        }
        long seed = sample.seed() != null
                ? sample.seed()
                : ThreadLocalRandom.current().nextLong();
        return new Plan.Filter(
                input,
                new Sample(sample.amount() / 100, seed, sample.method() == From.Sampled.Method.SYSTEM).condition());
    }
}
