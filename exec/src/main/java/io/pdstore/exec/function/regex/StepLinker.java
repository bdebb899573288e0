package io.pdstore.exec.function.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.exec.function.string.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns terms into linked steps, from the last to the first. */
final class StepLinker {
    private static final int MAX_STEPS = 1000;
    private static final int BYTES = 256;

    private final List<Step> steps = new ArrayList<>();

    private StepLinker() {}

    /** The first step, or null if counted repeats would make too many. */
    static @Nullable Step link(Term term) {
        StepLinker linker = new StepLinker();
        Step first = linker.link(term, new Step(Step.Kind.ACCEPT));
        if (linker.isFull()) return null;
        for (Step step : linker.steps) {
            starters(step);
            boolean[] following = starters(step.next);
            step.possessive =
                    step.kind == Step.Kind.RUN && (step.min == step.max || areDisjoint(step.members, following));
        }
        return first;
    }

    private boolean isFull() {
        return steps.size() > MAX_STEPS;
    }

    private Step add(Step.Kind kind, Step next) {
        Step step = new Step(kind);
        step.next = next;
        steps.add(step);
        return step;
    }

    private Step link(Term term, Step next) {
        if (term instanceof Term.Literal literal) {
            Step step = add(Step.Kind.LITERAL, next);
            step.literal = literal.text().getBytes(UTF_8);
            step.word = Words.get(Arrays.copyOf(step.literal, Long.BYTES), 0);
            return step;
        }
        if (term instanceof Term.Sequence sequence) {
            for (Term part : sequence.terms().reversed()) next = link(part, next);
            return next;
        }
        if (term instanceof Term.Choice choice) {
            Step fork = add(Step.Kind.FORK, link(choice.first(), next));
            fork.other = link(choice.second(), next);
            return fork;
        }
        if (term instanceof Term.Capture capture) {
            return save(2 * capture.group(), link(capture.term(), save(2 * capture.group() + 1, next)));
        }
        if (term instanceof Term.Repeat repeat) return repeat(repeat, next);
        if (term instanceof Term.OneOf) return repeat(new Term.Repeat(term, 1, 1, true), next);
        return add(
                term == Term.Anchor.START
                        ? Step.Kind.START
                        : term == Term.Anchor.END ? Step.Kind.END : Step.Kind.WORD_BOUNDARY,
                next);
    }

    private Step save(int slot, Step next) {
        Step step = add(Step.Kind.SAVE, next);
        step.slot = slot;
        return step;
    }

    private Step repeat(Term.Repeat repeat, Step next) {
        if (repeat.term() instanceof Term.OneOf set) return run(set.bytes(), repeat, next);
        boolean loops = repeat.max() == Term.UNBOUNDED;
        Step first = next;
        for (int i = loops ? 1 : repeat.max() - repeat.min(); i > 0 && !isFull(); i--) {
            Step fork = add(Step.Kind.FORK, next);
            Step body = link(repeat.term(), loops ? fork : first);
            fork.next = repeat.greedy() ? body : next;
            fork.other = repeat.greedy() ? next : body;
            first = fork;
        }
        for (int i = 0; i < repeat.min() && !isFull(); i++) first = link(repeat.term(), first);
        return first;
    }

    private Step run(BitSet set, Term.Repeat repeat, Step next) {
        Step step = add(Step.Kind.RUN, next);
        step.members = new boolean[BYTES];
        for (int value = 0; value < BYTES; value++) step.members[value] = set.get(value);
        step.stop = set.cardinality() == BYTES - 1 ? set.nextClearBit(0) : -1;
        step.min = repeat.min();
        step.max = repeat.max();
        step.greedy = repeat.greedy();
        return step;
    }

    /** The recursion ends, since every loop has a step that must take a byte. */
    private static boolean[] starters(Step step) {
        if (step.starters.length > 0) return step.starters;
        boolean[] starters = new boolean[BYTES];
        switch (step.kind) {
            case ACCEPT -> Arrays.fill(starters, true);
            case END -> {}
            case LITERAL -> starters[step.literal[0] & 0xFF] = true;
            case RUN -> starters = step.min > 0 ? step.members : union(step.members, starters(step.next));
            case FORK -> starters = union(starters(step.next), starters(step.other));
            case START, WORD_BOUNDARY, SAVE -> starters = starters(step.next);
        }
        step.starters = starters;
        return starters;
    }

    private static boolean[] union(boolean[] a, boolean[] b) {
        boolean[] union = new boolean[BYTES];
        for (int value = 0; value < BYTES; value++) union[value] = a[value] || b[value];
        return union;
    }

    private static boolean areDisjoint(boolean[] a, boolean[] b) {
        for (int value = 0; value < BYTES; value++) {
            if (a[value] && b[value]) return false;
        }
        return true;
    }
}
