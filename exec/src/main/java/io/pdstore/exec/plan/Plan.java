package io.pdstore.exec.plan;

import io.pdstore.storage.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A relational operator. Rows keep their order through Filter, Project and Limit; other order is unspecified. */
public sealed interface Plan {
    long NO_LIMIT = Long.MAX_VALUE;

    List<Variable> output();

    /** Reads the table's columns at the given positions. */
    record Scan(Table table, List<Integer> columns, List<Variable> output) implements Plan {}

    /** Rows of expressions without variables. */
    record Values(List<List<Expr>> rows, List<Variable> output) implements Plan {}

    /** Directly above a Scan it also skips chunks. The order of its conjuncts is decided as it runs. */
    record Filter(Plan input, Expr condition) implements Plan {
        @Override
        public List<Variable> output() {
            return input.output();
        }
    }

    /** A variable may be passed on as itself. An expression is evaluated only for the rows that are asked of it. */
    record Project(Plan input, List<Expr> expressions, List<Variable> output) implements Plan {}

    /** Outputs the keys and then the calls. Without keys there is exactly one row. */
    record Aggregate(Plan input, List<Expr> keys, List<AggregateCall> calls, List<Variable> output) implements Plan {}

    /**
     * The right side is the one held in memory. Without keys every pair is a candidate.
     *
     * @param residual what else a pair of rows must satisfy to match
     * @param mark the BOOLEAN that the MARK and MARK_IN kinds add
     */
    record Join(
            JoinKind kind,
            Plan left,
            Plan right,
            List<JoinKey> keys,
            @Nullable Expr residual,
            @Nullable Variable mark) implements Plan {
        @Override
        public List<Variable> output() {
            List<Variable> output = new ArrayList<>();
            if (kind.outputsLeft()) output.addAll(left.output());
            if (kind.outputsRight()) output.addAll(right.output());
            if (mark != null) output.add(mark);
            return output;
        }

        public Join withInputs(Plan newLeft, Plan newRight) {
            return new Join(kind, newLeft, newRight, keys, residual, mark);
        }
    }

    /** Two expressions of one type that must be equal. */
    record JoinKey(Expr left, Expr right, boolean nullsMatch) {}

    /** Sorts, and keeps the first {@code limit} rows. */
    record Sort(Plan input, List<SortKey> keys, long limit) implements Plan {
        @Override
        public List<Variable> output() {
            return input.output();
        }
    }

    record Limit(Plan input, long limit, long offset) implements Plan {
        @Override
        public List<Variable> output() {
            return input.output();
        }
    }

    /**
     * Adds a result per call to its input.
     *
     * @param rowLimit only the first so many rows of each partition are output; set only if every call is ROW_NUMBER
     */
    record Window(
            Plan input,
            List<Variable> partition,
            List<SortKey> order,
            List<WindowCall> calls,
            List<Variable> results,
            long rowLimit)
            implements Plan {
        @Override
        public List<Variable> output() {
            return concat(input.output(), results);
        }
    }

    /** UNION ALL of inputs whose columns match the output's by position and type. */
    record Union(List<Plan> inputs, List<Variable> output) implements Plan {}

    /** Repeats each row for the elements of its arrays, side by side; shorter ones are padded with NULL. */
    record Unnest(Plan input, List<Expr> arrays, List<Variable> elements) implements Plan {
        @Override
        public List<Variable> output() {
            return concat(input.output(), elements);
        }
    }

    /** Reads, by position, a result that is computed once for all Shared nodes that hold the same plan object. */
    record Shared(Plan plan, List<Variable> output) implements Plan {}

    private static List<Variable> concat(List<Variable> first, List<Variable> second) {
        List<Variable> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
