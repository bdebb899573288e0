package io.pdstore.exec.plan;

import io.pdstore.codec.value.Type;

/** A column that a plan node produces. Two variables are the same only if they are the same object. */
public final class Variable implements Expr {
    private final String name;
    private final Type type;

    public Variable(String name, Type type) {
        this.name = name;
        this.type = type;
    }

    public String name() {
        return name;
    }

    @Override
    public Type type() {
        return type;
    }

    @Override
    public String toString() {
        return name;
    }
}
