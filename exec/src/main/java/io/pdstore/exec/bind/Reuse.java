package io.pdstore.exec.bind;

import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.Map;

/** A plan that is read in several places. */
final class Reuse {
    private final Plan plan;
    private final boolean correlated;

    Reuse(Plan plan) {
        this.plan = plan;
        this.correlated = !Plans.freeVariables(plan).isEmpty();
    }

    /** The same rows under new variables. What depends on an enclosing query's row cannot be computed once. */
    Plan instance() {
        return correlated ? Plans.copy(plan) : new Plan.Shared(plan, Plans.variablesFor(plan.output()));
    }

    /** From the plan's variables to an instance's. */
    Map<Variable, Variable> renaming(Plan instance) {
        return Lists.zip(plan.output(), instance.output());
    }
}
